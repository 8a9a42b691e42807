; Installs for one user, so it needs no administrator. `package` defines OUT and VERSION.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Queenscope"
!define LESSON_TYPE "Queenscope.Lesson"

Name Queenscope
BrandingText "Queenscope ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Queenscope"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName Queenscope
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey FileDescription "Queenscope installer"
VIAddVersionKey LegalCopyright "The Queenscope developers"

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!define MUI_ICON "${OUT}/queenscope.ico"
!define MUI_UNICON "${OUT}/queenscope.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\queenscope.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A running program can be neither replaced nor deleted, so going on would leave half of each version, or of one.
!macro RequireClosed
    retry:
    ClearErrors
    !insertmacro TryWriting queenscope.exe
    !insertmacro TryWriting queenscope-cli.exe
    ${If} ${Errors}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Close Queenscope first." /SD IDCANCEL IDRETRY retry
        Abort
    ${EndIf}
!macroend

!macro TryWriting PROGRAM
    ${If} ${FileExists} "$INSTDIR\${PROGRAM}"
        FileOpen $0 "$INSTDIR\${PROGRAM}" a
        FileClose $0
    ${EndIf}
!macroend

Section
    !insertmacro RequireClosed
    SetOutPath "$INSTDIR"
    File /r "${OUT}/Queenscope/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    SetOutPath "$DOCUMENTS" ; where the shortcut starts, and so where files are first saved
    CreateShortcut "$SMPROGRAMS\Queenscope.lnk" "$INSTDIR\queenscope.exe"

    WriteRegStr HKCU "Software\Classes\.queens" "" "${LESSON_TYPE}"
    WriteRegStr HKCU "Software\Classes\${LESSON_TYPE}" "" "Queenscope lesson"
    WriteRegStr HKCU "Software\Classes\${LESSON_TYPE}\DefaultIcon" "" "$INSTDIR\queenscope.exe,0"
    WriteRegStr HKCU "Software\Classes\${LESSON_TYPE}\shell\open\command" "" '"$INSTDIR\queenscope.exe" "%1"'
    ${RefreshShellIcons}

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName Queenscope
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\queenscope.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

; Settings and lessons are the user's, and stay.
Section Uninstall
    !insertmacro RequireClosed
    !include "${OUT}/installed.nsh"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Queenscope.lnk"

    ReadRegStr $0 HKCU "Software\Classes\.queens" ""
    ${If} $0 == "${LESSON_TYPE}"
        DeleteRegKey HKCU "Software\Classes\.queens"
    ${EndIf}
    DeleteRegKey HKCU "Software\Classes\${LESSON_TYPE}"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    ${RefreshShellIcons}
SectionEnd
