// One line for each detector, those of the most harmful findings first. Each names a function in detectors/.
DETECTOR(stuckClaims)
DETECTOR(staleTokens)
DETECTOR(sharedDependents)
DETECTOR(leakedBindings)
DETECTOR(brokenOwners)
DETECTOR(leftoverMarks)
DETECTOR(retainedVolumes)
DETECTOR(ownershipMaps)
