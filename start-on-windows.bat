@echo off
rem Double-click this on Windows to start the table. The first start sets everything up.
setlocal
title homegame

if not exist "%~dp0run.py" goto alone

rem Each is tried, since the "python" that comes with Windows only points to the Store.
set "new_enough=import sys; sys.exit(sys.version_info < (3, 11))"
set "python=py -3"
%python% -c "%new_enough%" >nul 2>nul
if "%errorlevel%"=="0" goto play
set "python=python"
%python% -c "%new_enough%" >nul 2>nul
if "%errorlevel%"=="0" goto play

echo homegame needs a free program called Python, version 3.11 or later,
echo and this computer does not have it.
echo.
echo   1. Go to https://www.python.org/downloads/ and download it.
echo   2. Open the download, and agree to what it suggests.
echo   3. Double-click this file again.
goto failed

:alone
echo This file must stay in the homegame folder, beside run.py.
echo If that folder is a ZIP, right-click it, choose Extract All, and start from the new folder.
goto failed

:play
%python% "%~dp0run.py" %*
if "%errorlevel%"=="0" exit /b 0

:failed
rem Or the window would close before anyone had read it.
echo.
pause
exit /b 1
