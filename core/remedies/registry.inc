// One line for each remedy, in the order of the help. Each names a namespace with a function `remedy()`.
REMEDY(unbind)
REMEDY(restore)
REMEDY(reselect)
REMEDY(migrate)
REMEDY(retire)
REMEDY(restart)
REMEDY(clearMarks)
