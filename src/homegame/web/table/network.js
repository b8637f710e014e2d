/** For the owner alone: which of his computer's addresses friends are given, and what to try when none gets in. */

import { html, typed } from "../shared/ui.js";
/** @import { Hosting } from "../generated/wire.js" */

/** @type {Record<string, string>} */
const FIREWALLS = {
  win32:
    "Windows takes a new Wi-Fi for a public one, and blocks it. In Settings, open Network & internet, then this Wi-Fi's " +
    "properties, and choose Private. Then, under “Allow an app through Windows Firewall”, tick Private beside each Python.",
  darwin: "In System Settings, open Network, Firewall, Options, and let Python accept incoming connections.",
};

/** @param {{hosting: Hosting, address: string, onChoose: (address: string) => void}} props */
export function Networks({ hosting, address, onChoose }) {
  const networks = Object.entries(hosting.networks);
  if (networks.length < 2) return null;
  return html`
    <label class="field">
      The network that your friends are on
      <select value=${address} onChange=${(/** @type {Event} */ event) => onChoose(typed(event))}>
        ${networks.map(([origin, name]) => html`<option value=${origin}>${name} (${new URL(origin).hostname})</option>`)}
      </select>
    </label>
  `;
}

/** @param {{hosting: Hosting}} props */
export function Trouble({ hosting }) {
  if (!hosting.trouble) return null;
  return html`
    <section class="notice stack trouble">
      <h3>Nobody has connected at this address</h3>
      ${thingsToTry(hosting).map((thing) => html`<p>${thing}</p>`)}
    </section>
  `;
}

/** @param {Hosting} hosting */
export function thingsToTry({ trouble, networks, system }) {
  if (trouble === "loopback") return ["This table is open to this computer alone. Start homegame again without --host."];
  if (trouble === "no-network")
    return ["This computer is on no network. Join the Wi-Fi or a phone's hotspot, and the QR code will follow."];
  return [
    "Phones must be on the same Wi-Fi as this computer. Turn off any VPN, here and on the phones.",
    FIREWALLS[system] ?? "If this computer has a firewall, open the port that is in the address above.",
    ...(Object.keys(networks).length > 1 ? ["This computer is on more than one network. Try another, above."] : []),
    "Guest and hotel Wi-Fi often keep devices apart. Put everyone, this computer too, on one phone's hotspot.",
  ];
}
