; Installs Wingmate for one user, with no administrator. CMake defines VERSION, FOLDER, ICON, REMOVALS and OUTPUT.
Target amd64-unicode
!include LogicLib.nsh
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

; A program that is running cannot be opened for writing.
!macro StopIfRunning program
  ${If} ${FileExists} "$INSTDIR\${program}.exe"
    ClearErrors
    FileOpen $0 "$INSTDIR\${program}.exe" a
    ${If} ${Errors}
      Abort "Wingmate is running. Close it, and try again."
    ${EndIf}
    FileClose $0
  ${EndIf}
!macroend

!macro StopIfAnyIsRunning
  !insertmacro StopIfRunning wingmate
  !insertmacro StopIfRunning wingmate-server
  !insertmacro StopIfRunning wingmate-tool
!macroend

Section
  !insertmacro StopIfAnyIsRunning
  ; An older release knows its own files. A stage that it left behind would join the campaign.
  ${If} ${FileExists} "$INSTDIR\uninstall.exe"
    ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
  ${EndIf}
  SetOutPath "$INSTDIR"
  AllowSkipFiles off
  File /r "${FOLDER}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Wingmate.lnk" "$INSTDIR\wingmate.exe"
  WriteRegStr HKCU "${LISTING}" DisplayName Wingmate
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\wingmate.exe"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

; Settings, scores and screenshots lie elsewhere, and stay. So do files that the user put here.
Section Uninstall
  !insertmacro StopIfAnyIsRunning
  !include "${REMOVALS}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Wingmate.lnk"
  DeleteRegKey HKCU "${LISTING}"
SectionEnd
