; The Windows installer. It needs no administrator, and writes only in the player's own folders.
; bundle.py defines APP (the folder to install), VERSION, ICON and OUTPUT.
!if /FileExists "${NSISDIR}\Stubs\lzma_solid-amd64-unicode"
  Target amd64-unicode
!else ; NSIS's own download makes only 32-bit installers, which serve as well.
  Unicode true
!endif
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include MUI2.nsh
!include FileFunc.nsh

; Lists and settings are in $LOCALAPPDATA\Listbuilder, which nothing here touches. There is no page to choose
; the folder below, so that it never holds anything but the app.
!define FOLDER "$LOCALAPPDATA\Programs\Listbuilder"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Listbuilder"
!define OPEN_WITH "Software\Classes\Applications\Listbuilder.exe"

Name "Listbuilder"
OutFile "${OUTPUT}"
InstallDir "${FOLDER}"
BrandingText "Listbuilder ${VERSION}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEPAGE_TEXT "This installs Listbuilder ${VERSION} for you alone, and adds it to the Start menu.$\n$\nAny lists that you already have stay as they are."
!define MUI_FINISHPAGE_RUN "$INSTDIR\Listbuilder.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes the Listbuilder program. Your lists, photos, results and settings stay where they are."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Windows lets nobody write to a program that is running.
!macro WaitUntilClosed PROGRAM
  ${Do}
    ${IfNot} ${FileExists} "$INSTDIR\${PROGRAM}"
      ${Break}
    ${EndIf}
    ClearErrors
    FileOpen $0 "$INSTDIR\${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Listbuilder is open. Close it, then press Retry." /SD IDCANCEL IDRETRY`
      Abort
    ${EndIf}
  ${Loop}
!macroend

; Only what was installed is named, so a list that was saved beside the program stays.
!macro RemoveProgram
  !insertmacro WaitUntilClosed Listbuilder.exe
  !insertmacro WaitUntilClosed listbuilder-cli.exe
  ${If} ${FileExists} "$INSTDIR\Listbuilder.exe"
    RMDir /r "$INSTDIR\_internal"
    RMDir /r "$INSTDIR\licences"
  ${EndIf}
  Delete "$INSTDIR\Listbuilder.exe"
  Delete "$INSTDIR\listbuilder-cli.exe"
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${APP}\*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  SetOutPath "$PROFILE" ; The folder that the shortcut starts in.
  CreateShortcut "$SMPROGRAMS\Listbuilder.lnk" "$INSTDIR\Listbuilder.exe"

  WriteRegStr HKCU "${OPEN_WITH}\shell\open\command" "" '"$INSTDIR\Listbuilder.exe" "%1"'
  WriteRegStr HKCU "${OPEN_WITH}\SupportedTypes" ".yaml" ""
  WriteRegStr HKCU "${OPEN_WITH}\SupportedTypes" ".yml" ""

  ${GetSize} "$INSTDIR" "/S=0K" $0 $1 $2
  WriteRegStr HKCU "${LISTING}" DisplayName "Listbuilder"
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\Listbuilder.exe"
  WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegDWORD HKCU "${LISTING}" EstimatedSize $0
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Listbuilder.lnk"
  DeleteRegKey HKCU "${OPEN_WITH}"
  DeleteRegKey HKCU "${LISTING}"
SectionEnd
