// One line for each cause, the most telling first. Each names a function in causes/.
CAUSE(ownOperator)
CAUSE(selectedNodeGone)
CAUSE(heldByDisk)
