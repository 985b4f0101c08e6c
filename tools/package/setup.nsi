; For this user alone, so it needs no administrator. The family's games are in another folder, and never touched.
Unicode true
; The game is 64-bit, and so is this where NSIS can make it so. Wine may run nothing else.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!endif
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
Name "$(NAME)"
BrandingText "$(NAME) ${VERSION}"
OutFile "${SETUP}"
InstallDir "$LOCALAPPDATA\Programs\Go Fish"

!define LISTED "Software\Microsoft\Windows\CurrentVersion\Uninstall\GoFish"
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PICTURE}"
!define MUI_FINISHPAGE_TITLE "$(READY)"
!define MUI_FINISHPAGE_TEXT "$(WHERE)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\GoFish.exe"
!define MUI_FINISHPAGE_RUN_TEXT "$(PLAY)"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(KEPT)"
!include MUI2.nsh
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!include /CHARSET=UTF8 "${WORDS}" ; the languages, their words, and the macro DELETE_THE_ICONS

; A running program cannot be opened for writing, and half an upgrade would be worse than none.
!macro REMOVE_THE_PROGRAM
  again:
  IfFileExists "$INSTDIR\GoFish.exe" 0 gone
  ClearErrors
  FileOpen $0 "$INSTDIR\GoFish.exe" a
  IfErrors 0 closed
  MessageBox MB_RETRYCANCEL "$(RUNNING)" /SD IDCANCEL IDRETRY again
  Abort
  closed:
  FileClose $0
  Delete "$INSTDIR\GoFish.exe"
  RMDir /r "$INSTDIR\_internal"
  gone:
  !insertmacro DELETE_THE_ICONS
!macroend

Section
  !insertmacro REMOVE_THE_PROGRAM
  SetOutPath "$INSTDIR"
  File /r "${FOLDER}\*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "$SMPROGRAMS\$(NAME).lnk" "$INSTDIR\GoFish.exe"
  CreateShortcut "$DESKTOP\$(NAME).lnk" "$INSTDIR\GoFish.exe"
  WriteRegStr HKCU "${LISTED}" DisplayName "$(NAME)"
  WriteRegStr HKCU "${LISTED}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTED}" DisplayIcon "$INSTDIR\GoFish.exe"
  WriteRegStr HKCU "${LISTED}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegStr HKCU "${LISTED}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
  WriteRegDWORD HKCU "${LISTED}" NoModify 1
  WriteRegDWORD HKCU "${LISTED}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro REMOVE_THE_PROGRAM
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  DeleteRegKey HKCU "${LISTED}"
SectionEnd
