/* Each of the bundle's programs: it runs start.py on the bundled Python.
 *
 * Python runs inside this process, so the firewall's question and the Task Manager show our name
 * and icon. No C runtime is linked in. The build defines PYTHON, the DLL; PROGRAM, its folder as
 * seen from here; and MODE, for start.py.
 */
#include <windows.h>
#include <shlwapi.h>

static WCHAR folder[2 * MAX_PATH], python[2 * MAX_PATH], script[2 * MAX_PATH];

void start(void) {
    GetModuleFileNameW(NULL, folder, MAX_PATH);
    PathRemoveFileSpecW(folder);
    PathAppendW(folder, PROGRAM);
    PathCombineW(python, folder, PYTHON);
    PathCombineW(script, folder, L"start.py");

    AddDllDirectory(folder);
    HMODULE library = LoadLibraryExW(python, NULL, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
    if (!library) { /* A double click inside the zip unpacks this file alone. */
        MessageBoxW(NULL,
                    L"A Sobremesa le faltan archivos.\n\n"
                    L"Si lo has abierto desde un archivo ZIP, pulsa antes «Extraer todo». "
                    L"Si no, instálalo otra vez: tus partidas se conservan.",
                    L"Sobremesa", MB_ICONWARNING | MB_SETFOREGROUND);
        ExitProcess(1);
    }

    int count;
    WCHAR **given = CommandLineToArgvW(GetCommandLineW(), &count);
    WCHAR **words = LocalAlloc(LPTR, (count + 3) * sizeof *words);
    words[0] = given[0];
    words[1] = script;
    words[2] = MODE;
    for (int at = 1; at < count; at++) words[at + 2] = given[at];

    int (*run)(int, WCHAR **) = (void *)GetProcAddress(library, "Py_Main");
    ExitProcess(run(count + 2, words));
}
