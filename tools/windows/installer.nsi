; The installer. `__main__.py` defines the names in capitals that are not defined here.
; It only ever deletes its own files, by name: the data is elsewhere, and /D= may be any folder.

Target amd64-unicode
SetCompressor /SOLID ${COMPRESSOR}
RequestExecutionLevel user
ManifestDPIAware true
AllowSkipFiles off

!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\Sobremesa"
!define TERMINAL "Sobremesa en la terminal"

Name "Sobremesa"
OutFile "${OUTPUT}"
BrandingText "Sobremesa ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Sobremesa"
InstallDirRegKey HKCU "${UNINSTALL}" "InstallLocation"

!include MUI2.nsh
!include WinVer.nsh

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PANEL}"
!define MUI_WELCOMEPAGE_TITLE "Instalar Sobremesa"
!define MUI_WELCOMEPAGE_TEXT "Juegos para la familia, la clase y el centro social, sin internet ni cuentas.$\n$\nSe instala solo para ti, y no hace falta ser administrador. Si ya lo tenías, tus partidas se conservan.$\n$\nPulsa Instalar."
!define MUI_FINISHPAGE_TITLE "Sobremesa está listo"
!define MUI_FINISHPAGE_TEXT "Lo tienes en el escritorio y en el menú Inicio. Se abre en tu navegador."
!define MUI_FINISHPAGE_RUN "$INSTDIR\Sobremesa.exe"
!define MUI_FINISHPAGE_RUN_TEXT "Abrir Sobremesa ahora"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Se quitará el programa. Tus partidas se conservan, por si vuelves a instalarlo."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE "Spanish"

VIProductVersion "${VERSION}.0"
VIAddVersionKey "ProductName" "Sobremesa"
VIAddVersionKey "FileDescription" "Instalador de Sobremesa"
VIAddVersionKey "FileVersion" "${VERSION}"
VIAddVersionKey "LegalCopyright" "Licencia MIT"

; Sets the error flag if any process runs on the installed Python: its DLL cannot then be written.
!macro CheckInUse
  ClearErrors
  ${If} ${FileExists} "$INSTDIR\${PROGRAM}\${PYTHON}"
    FileOpen $0 "$INSTDIR\${PROGRAM}\${PYTHON}" a
    FileClose $0
  ${EndIf}
!macroend

; Adds the `sobremesa` command to PATH or removes it, and tells Explorer.
!macro ChangePath HOW
  ExecWait '"$INSTDIR\${PROGRAM}\pythonw.exe" "$INSTDIR\${PROGRAM}\user_path.py" ${HOW}'
  SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=500
!macroend

; Closes the parlour and removes the program; or gives up, with nothing changed and exit code 2.
!macro RemoveProgram
  !insertmacro CheckInUse
  IfErrors 0 free
  MessageBox MB_OKCANCEL|MB_ICONQUESTION "Sobremesa está abierto, y hay que cerrarlo. Las partidas quedan guardadas." /SD IDOK IDCANCEL give_up
  ask_to_close:
    DetailPrint "Cerrando Sobremesa..."
    ExecWait '"$INSTDIR\Sobremesa.exe" --close'
    ${For} $1 1 60
      !insertmacro CheckInUse
      IfErrors 0 free
      Sleep 250
    ${Next}
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Sobremesa sigue abierto. Cierra sus ventanas, también la de la terminal, y pulsa Reintentar." /SD IDCANCEL IDRETRY ask_to_close
  give_up:
    SetErrorLevel 2
    Quit
  free:
  !insertmacro ChangePath remove
  RMDir /r "$INSTDIR\${PROGRAM}"
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
    MessageBox MB_ICONSTOP "Sobremesa necesita Windows 10 o posterior." /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${BUNDLE}/*"
  WriteUninstaller "$INSTDIR\Desinstalar.exe"
  !insertmacro ChangePath add

  CreateShortcut "$DESKTOP\Sobremesa.lnk" "$INSTDIR\Sobremesa.exe"
  CreateShortcut "$SMPROGRAMS\Sobremesa.lnk" "$INSTDIR\Sobremesa.exe"
  SetOutPath "$DOCUMENTS" ; The terminal's games read and write their files where they start.
  CreateShortcut "$SMPROGRAMS\${TERMINAL}.lnk" "$INSTDIR\Sobremesa-terminal.exe"
  SetOutPath "$INSTDIR"

  WriteRegStr HKCU "${UNINSTALL}" "DisplayName" "Sobremesa"
  WriteRegStr HKCU "${UNINSTALL}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL}" "DisplayIcon" "$INSTDIR\Sobremesa.exe"
  WriteRegStr HKCU "${UNINSTALL}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL}" "UninstallString" '"$INSTDIR\Desinstalar.exe"'
  WriteRegStr HKCU "${UNINSTALL}" "QuietUninstallString" '"$INSTDIR\Desinstalar.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL}" "NoModify" 1
  WriteRegDWORD HKCU "${UNINSTALL}" "NoRepair" 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${UNINSTALL}" "EstimatedSize" $0
SectionEnd

Section "Uninstall"
  !insertmacro RemoveProgram
  Delete "$INSTDIR\Sobremesa.exe"
  Delete "$INSTDIR\Sobremesa-terminal.exe"
  Delete "$INSTDIR\Licencias de Sobremesa.txt"
  Delete "$INSTDIR\Desinstalar.exe"
  RMDir "$INSTDIR"
  Delete "$DESKTOP\Sobremesa.lnk"
  Delete "$SMPROGRAMS\Sobremesa.lnk"
  Delete "$SMPROGRAMS\${TERMINAL}.lnk"
  DeleteRegKey HKCU "${UNINSTALL}"
SectionEnd
