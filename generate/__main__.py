from generate.outputs import OUTPUTS, ROOT

for name, write in OUTPUTS.items():
    (ROOT / name).write_text(write(), encoding="utf-8", newline="\n")
    print(name)
