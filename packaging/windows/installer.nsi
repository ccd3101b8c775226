; Installs Wingmate for one user, with no administrator. CMake defines VERSION, FOLDER, ICON and OUTPUT.
Target amd64-unicode
Name Wingmate
OutFile "${OUTPUT}"
Icon "${ICON}"
UninstallIcon "${ICON}"
RequestExecutionLevel user
ManifestDPIAware true
XPStyle on
BrandingText "Wingmate ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Wingmate"

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName Wingmate
VIAddVersionKey FileDescription "Wingmate setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "The Wingmate developers"

!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Wingmate"

LicenseData "${FOLDER}/licences/wingmate.txt"
CompletedText "Wingmate is in the Start menu."
Page license
Page instfiles
UninstPage uninstConfirm
UninstPage instfiles

!macro RemoveFolders
  RMDir /r "$INSTDIR\assets"
  RMDir /r "$INSTDIR\docs"
  RMDir /r "$INSTDIR\licences"
  RMDir /r "$INSTDIR\wingmate-web"
!macroend

Section
  SetOutPath "$INSTDIR"
  ; The programs go first: if one is running, this stops before anything is taken from under it.
  AllowSkipFiles off
  File "${FOLDER}/*.exe"
  ; A stage left by an older release would join the campaign.
  IfFileExists "$INSTDIR\uninstall.exe" 0 fresh
  !insertmacro RemoveFolders
  fresh:
  File /r /x *.exe "${FOLDER}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Wingmate.lnk" "$INSTDIR\wingmate.exe"
  WriteRegStr HKCU "${LISTING}" DisplayName Wingmate
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\wingmate.exe"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

; Settings, scores and screenshots lie elsewhere, and stay.
Section Uninstall
  ClearErrors
  Delete "$INSTDIR\wingmate*.exe"
  IfErrors 0 closed
  Abort "Wingmate is running. Close it, and try again."
  closed:
  !insertmacro RemoveFolders
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Wingmate.lnk"
  DeleteRegKey HKCU "${LISTING}"
SectionEnd
