; The installer, for one user and with no administrator. installer.py defines the rest of the
; names in capitals. The target is 32-bit, because NSIS for Windows comes with no other.

Target x86-unicode
SetCompressor /SOLID lzma
SetCompressorDictSize 32
RequestExecutionLevel user
ManifestDPIAware true
AllowSkipFiles off

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh
!include "${FILE_LISTS}"

!define PROGRAM "Tablekeep.exe"
!define UNINSTALLER "Uninstall Tablekeep.exe"
!define DATA "$LOCALAPPDATA\Tablekeep"  ; as in tablekeep/core/user_data.py
!define APP_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Tablekeep"
!define SUFFIX_KEY "Software\Classes\.tablekeep"
!define TYPE "Tablekeep.Game"
!define TYPE_KEY "Software\Classes\${TYPE}"

; Exit statuses, for silent runs. NSIS itself uses 1 for Cancel and 2 for any other failure.
!define STILL_RUNNING 3
!define BAD_FOLDER 4

Name "Tablekeep"
OutFile "${OUT}"
BrandingText "Tablekeep ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Tablekeep"
InstallDirRegKey HKCU "${APP_KEY}" InstallLocation

VIProductVersion "${FOUR_NUMBERS}"
VIAddVersionKey CompanyName "Tablekeep"
VIAddVersionKey FileDescription "Tablekeep Setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "MIT License"
VIAddVersionKey ProductName "Tablekeep"
VIAddVersionKey ProductVersion "${VERSION}"

!ifdef PYTHON
    !uninstfinalize '"${PYTHON}" -m windows.signing "%1"' = 0
    !finalize '"${PYTHON}" -m windows.signing "%1"' = 0
!endif

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${SIDEBAR}"
!define MUI_DIRECTORYPAGE_TEXT_TOP "Tablekeep will be installed for you alone, in the folder \
    below. An older version is replaced. Your games and history are kept."
!define MUI_PAGE_CUSTOMFUNCTION_LEAVE CheckFolder
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "Tablekeep is ready"
!define MUI_FINISHPAGE_TEXT "You will find it in the Start menu. A double click on a saved game \
    opens it too."
!define MUI_FINISHPAGE_RUN "$INSTDIR\${PROGRAM}"
!define MUI_FINISHPAGE_NOREBOOTSUPPORT
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Tablekeep will be removed. Your games and history will stay \
    in ${DATA}."
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Windows lets nobody write to a program that is running: the error is a sharing violation, 32.
!macro RequireClosed program
    ${Do}
        System::Call 'kernel32::CreateFile(t "${program}", i 0x40000000, i 7, p 0, i 3, i 0, p 0) \
            p .R0 ?e'
        Pop $R1
        ${If} $R0 <> -1
            System::Call 'kernel32::CloseHandle(p R0)'
            ${Break}
        ${ElseIf} $R1 <> 32
            ${Break}
        ${ElseIf} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Tablekeep is running. \
            Close it, and then choose Retry." /SD IDCANCEL IDCANCEL`
            SetErrorLevel ${STILL_RUNNING}
            Quit
        ${EndIf}
    ${Loop}
!macroend

!macro RequireBothClosed folder
    !insertmacro RequireClosed "${folder}\${PROGRAM}"
    !insertmacro RequireClosed "${folder}\tablekeep-cli.exe"
!macroend

!macro RefuseFolder reason
    MessageBox MB_ICONEXCLAMATION "${reason} Choose another folder." /SD IDOK
    ${If} ${Silent}
        SetErrorLevel ${BAD_FOLDER}
    ${EndIf}
    Abort
!macroend

!macro RefuseIfWithin inner outer
    StrLen $R0 "${outer}\"
    StrCpy $R0 "${inner}\" $R0
    ${If} $R0 == "${outer}\"
        !insertmacro RefuseFolder "Your games and history are in ${DATA}, and the program must \
            stay apart from them."
    ${EndIf}
!macroend

Function .onInit
    ${IfNot} ${RunningX64}
    ${OrIfNot} ${AtLeastWin10}
        MessageBox MB_ICONSTOP "Tablekeep needs 64-bit Windows 10 or later." /SD IDOK
        Abort
    ${EndIf}
FunctionEnd

Function CheckFolder
    System::Call 'kernel32::GetFullPathName(t d, i ${NSIS_MAX_STRLEN}, t .d, p 0)'  ; $INSTDIR
    !insertmacro RefuseIfWithin $INSTDIR "${DATA}"
    !insertmacro RefuseIfWithin "${DATA}" $INSTDIR

    StrLen $R0 "$INSTDIR\"
    IntOp $R0 $R0 + ${LONGEST_PATH}
    ${If} $R0 > 259
        !insertmacro RefuseFolder "This folder's path is too long for Windows."
    ${EndIf}

    ; Every program that PyInstaller froze has these files, and ours would replace them.
    ${If} ${FileExists} "$INSTDIR\_internal\base_library.zip"
    ${AndIfNot} ${FileExists} "$INSTDIR\_internal\tablekeep_resources"
        !insertmacro RefuseFolder "Another program is installed in this folder."
    ${EndIf}

    ClearErrors
    CreateDirectory $INSTDIR
    GetTempFileName $R0 $INSTDIR
    ${If} ${Errors}
        !insertmacro RefuseFolder "You are not allowed to write to this folder."
    ${EndIf}
    Delete $R0
FunctionEnd

; Only the older version's own uninstaller knows which files that version had.
Function RemoveOlderVersion
    ReadRegStr $0 HKCU "${APP_KEY}" InstallLocation
    ${If} $0 == ""
    ${OrIfNot} ${FileExists} "$0\${UNINSTALLER}"
        Return
    ${EndIf}
    !insertmacro RequireBothClosed $0
    DetailPrint "Removing the older version"
    ClearErrors
    ; With _?= it runs in place, so that we can wait for it, but cannot delete itself.
    ExecWait '"$0\${UNINSTALLER}" /S _?=$0' $1
    ${If} ${Errors}
    ${OrIf} $1 <> 0
        MessageBox MB_ICONSTOP "The older version in $0 could not be removed. Delete \
            ${UNINSTALLER} there, and then try again." /SD IDOK
        Abort
    ${EndIf}
    Delete "$0\${UNINSTALLER}"
    RMDir $0
FunctionEnd

Section
    ${If} ${Silent}
        Call CheckFolder
    ${EndIf}
    !insertmacro RequireBothClosed $INSTDIR
    Call RemoveOlderVersion

    ; The uninstaller comes first, so that an installation that fails half way can be removed.
    SetOutPath $INSTDIR
    WriteUninstaller "$INSTDIR\${UNINSTALLER}"
    WriteRegStr HKCU "${APP_KEY}" DisplayName "Tablekeep"
    WriteRegStr HKCU "${APP_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${APP_KEY}" DisplayIcon "$INSTDIR\${PROGRAM},0"
    WriteRegStr HKCU "${APP_KEY}" Publisher "Tablekeep"
    WriteRegStr HKCU "${APP_KEY}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${APP_KEY}" UninstallString '"$INSTDIR\${UNINSTALLER}"'
    WriteRegStr HKCU "${APP_KEY}" QuietUninstallString '"$INSTDIR\${UNINSTALLER}" /S'
    WriteRegDWORD HKCU "${APP_KEY}" EstimatedSize ${KIB}
    WriteRegDWORD HKCU "${APP_KEY}" NoModify 1
    WriteRegDWORD HKCU "${APP_KEY}" NoRepair 1

    !insertmacro InstallFiles

    SetOutPath $INSTDIR  ; where the shortcut starts
    CreateShortcut "$SMPROGRAMS\Tablekeep.lnk" "$INSTDIR\${PROGRAM}"

    WriteRegStr HKCU "${SUFFIX_KEY}" "" "${TYPE}"
    WriteRegStr HKCU "${TYPE_KEY}" "" "Tablekeep game"
    WriteRegStr HKCU "${TYPE_KEY}\DefaultIcon" "" "$INSTDIR\${PROGRAM},0"
    WriteRegStr HKCU "${TYPE_KEY}\shell\open\command" "" '"$INSTDIR\${PROGRAM}" "%1"'
    ${RefreshShellIcons}
SectionEnd

Section Uninstall
    !insertmacro RequireBothClosed $INSTDIR
    !insertmacro RemoveFiles
    Delete "$INSTDIR\${UNINSTALLER}"
    RMDir $INSTDIR
    Delete "$SMPROGRAMS\Tablekeep.lnk"

    ReadRegStr $0 HKCU "${SUFFIX_KEY}" ""
    ${If} $0 == "${TYPE}"  ; or the user has given these files to another program
        DeleteRegValue HKCU "${SUFFIX_KEY}" ""
        DeleteRegKey /ifempty HKCU "${SUFFIX_KEY}"
    ${EndIf}
    DeleteRegKey HKCU "${TYPE_KEY}"
    DeleteRegKey HKCU "${APP_KEY}"
    ${RefreshShellIcons}
SectionEnd
