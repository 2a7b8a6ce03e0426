# Fails the build if a file of a pure layer reaches for the network, a disk, a process, a clock or chance. Such a file
# could give another answer when a report is replayed. Run with -DFILES=<list>, relative to the working directory.
set(pure_layers "model|rules|fixes|views")
set(impure
    "#include \"core/model/(files|waiting|logging)\\.h"
    "#include <(Q(File|Dir|SaveFile|Process|Settings|Thread|Random|Network|Sql|ElapsedTimer|DeadlineTimer|Uuid)[A-Za-z]*|fstream|iostream|filesystem|random|thread|ctime|cstdio)>"
    "[^A-Za-z](current(DateTime|Time|MSecs|Secs)[A-Za-z]*|qgetenv|getenv|qEnvironmentVariable[A-Za-z]*|QProcess|QFile|QRandomGenerator|ofUser|userFile)[^A-Za-z]"
    "_clock::now")

foreach(file IN LISTS FILES)
    file(READ ${file} text)
    string(REGEX MATCHALL "#include \"[a-z_]+/[a-z_]+/" includes "${text}")
    list(FILTER includes EXCLUDE REGEX "\"core/(${pure_layers})/")
    foreach(pattern IN LISTS impure)
        string(REGEX MATCH "${pattern}" found "${text}")
        list(APPEND includes ${found})
    endforeach()
    if(includes)
        message(SEND_ERROR "${file} must be a pure function of its evidence, but has: ${includes}")
    endif()
endforeach()
