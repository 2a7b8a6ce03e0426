<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>unknot::Text</name>
    <message>
        <source>--format: Choose json, html or md.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a record&apos;s id, or a period with --since and --until.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>production</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>read-only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the cluster&apos;s address with --server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is already a context &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Token:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No token came on standard input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 The cluster is saved without its token. Each use will ask for it, or take it from UNKNOT_TOKEN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1. Its token is in the keychain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no saved cluster &quot;%1&quot;. Unknot never edits a kubeconfig.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forgot %1. %2 If one holds its token, remove that by hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forgot %1 and its token.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no context &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--cascade: Choose background or orphan.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was changed. To go ahead, save this plan with -o json &gt; plan.json and run unknotctl apply plan.json.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without a terminal to ask on, pass the plan&apos;s digest with --confirm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster changed since this plan was saved. Plan again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type %1 to accept that warning:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The warning %1 was not accepted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PRODUCTION cluster %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cluster %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type %1 to apply this on %2:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name was not typed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file cannot be fixed. Plan and apply on the live cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Pass the token in the variable UNKNOT_TOKEN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Token for %1 (kept in memory only):</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--output: Choose json or text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This command needs a cluster, not a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WARNING: %1 sets insecure-skip-tls-verify. Anybody on the way can pose as this cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This command takes one namespace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the namespace with -n.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not read %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Name others with -n.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the object as KIND/NAME, like sa/default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find stuck claims and ownership hazards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show why a pod is stuck, and whether an unbind is proven</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show what a deletion takes along and breaks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview giving up a pod&apos;s mis-pinned claims</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview giving a pod its retained volumes back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview giving each StorageNodeSet its own account</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview deleting an owner, but not what others need</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview evicting the pods whose tokens are stale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview removing marks that nothing will settle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prove a saved plan again, and carry it out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the volumes that fixes left behind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a file for --from, free of secrets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the records of the audit trail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the report of a record or a period</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check a report&apos;s hashes, and run its proofs again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the gate counters for Prometheus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the contexts and saved clusters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a cluster, with a token from standard input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget a saved cluster and its token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set a context&apos;s marks to --production, --read-only and -n as given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finds, explains and fixes stuck claims and shared owners in Kubernetes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of those above.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>json, or text for people.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>apply: the plan&apos;s digest, in place of being asked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>apply: accept one of the plan&apos;s warnings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>explain: keep the diagnosis in the audit trail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>impact: background or orphan.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>plan migrate: first hand the legacy account to this set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>plan restore: choose among retained volumes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>report: json, html or md.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>report: the start of the period.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>report: the end of the period.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>report, snapshot: write here, atomically.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>context add: the API server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>context add: its CA, as PEM.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>context mark: say so at every confirmation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 belongs to &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: unknotctl %1 [options]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a command, such as scan. --help lists them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;. --help lists them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not write to standard output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dumps to open, as with --from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time with its zone, like 2026-12-25T11:20:00Z.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no example &quot;%1&quot;. Choose from %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--rules: Choose standard or extended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--give-up needs --rules extended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only one gate can be overridden, and only with a reason: --override multi-node --reason TEXT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read this kubeconfig, not KUBECONFIG or ~/.kube/config.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use this context or saved cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read dumps, not a cluster: a file, folder or archive, or - for standard input. Repeatable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read a built-in incident: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time at which a file was captured.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The namespace. A scan takes several.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send no request that could change a cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule set: standard or extended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extended rules: a further node-local CSI driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extended rules: the claim to give up when disks share no node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass the gate multi-node, for nodes that are lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A reason or ticket, for the audit trail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unbind only pods with these labels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long a pod must have been unschedulable (60s).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let every unbound claim hold Gate 3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deprecated: free the old volume for any claim.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A multi-cluster operator&apos;s name for the cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long a fix waits for the cluster to recover (5m).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long a migration watches for a revert (30s).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--from: The value is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name one source: a cluster, --from or --example.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--now is for files. A cluster tells its own time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in namespace %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The digest that was confirmed is not this plan&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the plan&apos;s warnings, then accept each by name: --accept %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster changed since the preview: %1 is gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster changed since the preview. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster changed since the preview: %1. Preview again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No leftover marks remain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taking the Lease, so that nobody else works on this</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proving again from live reads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You lack the right to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No step was carried out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some steps were carried out. Plan again to finish, or to learn what is in the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plan was edited after it was made: its digest no longer fits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plan was made from a file. Plan again on the live cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is open read-only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plan is for another cluster: %1, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plan is for another cluster, which had the same address but another kube-system UID.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Event %1 could not be written: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another Unknot (%1) is at work on this. Wait until it has finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Lease was lost, so somebody else may be at work on this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 updates only on deletion. Delete its pods yourself, one at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was deleted or replaced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking that %1 really has the role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 may not %2, so its pods were not restarted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 changed its owner, so another set may keep it now. Plan again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is being deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The account or update strategy of %1 changed. Plan again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wrote the account %2 back into %3. %4 Stop or upgrade that operator, then plan again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watching for %1 whether an operator writes the old account back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of its pods was restarted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The update strategy of %1 may still be OnDelete (%2). Plan the migration again to put it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>put the update strategy of %1 back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rollout had begun, so some pods may restart twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) of %1 to be replaced</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>the pods of %1 to be available</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each set has an account of its own, but some pods still use the shared one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No set depends on another set&apos;s account any more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No dry run: the cluster is open read-only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You may do this, and the server&apos;s dry run passed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dry run failed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was replaced once more. Plan again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting until a disruption budget lets %1 go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is already on its way, and need not be deleted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the replacement of %1 to be Ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Replaced %n pod(s), each now with a fresh token.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has a node, and its claims are bound to their old volumes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volume %1 is no longer reserved for claim %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something took Retain off volume %1. Set it again at once, or its data is destroyed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped before deleting claim %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is no longer the claim that was confirmed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the old claim %1 to go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>claim %1 to bind to volume %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claim %1 is bound to %2, not to its old volume. Plan the restore again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to get a node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clear the marks on volume %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has an owner again, and was left alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was to be spared, but a finalizer or an operator deleted it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If %1 is gone, %2 is left over. Retire it by its own name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is gone, and what others need is still there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not %1 %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. It may have been applied all the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done: %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an answer (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After %1, still waiting for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has a node and new volumes, but its old data may not be safe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has a node again, and each claim that it gave up has a new volume.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the pod was replaced, is being deleted or has found a node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is already being deleted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>volume %1 was replaced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>somebody took Retain off volume %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>somebody changed the marks on volume %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node %1 came back at the last instant, and %2 runs there on claim %3, which is being deleted. Its next restart will detach that disk. The data stays on volume %4. To keep using it, remove uid and resourceVersion from that volume&apos;s spec.claimRef once the claim is gone: the recreated claim then binds to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volume %1 changed, so it was not freed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the StatefulSet to recreate %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>claim %1 to get a new volume (the scheduler says: %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>claim %1 to get a new volume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volume %1 could not be checked or unmarked (%2). Run plan clear-marks later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volume %1 is gone: something else deleted it or took Retain off it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not JSON (%2 at byte %3). Only a report in JSON can be verified.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a report of Unknot&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in a report format that this version of Unknot does not know.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The audit trail in %1 is from a newer Unknot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The audit trail in %1 cannot be used: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The audit trail has no record %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several records start with %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an object has no apiVersion, kind or name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the report does not hold it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 (entry %2) was changed: its hash does not fit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An entry before the %1 (entry %2) was removed, added or replaced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The outcome is %1, but no plan was proven.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The verdict is &quot;%1&quot;, but the evidence gives &quot;%2&quot; (recorded under rule set %3, checked under %4).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 is not the one that the evidence gives.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The evidence gives no verdict: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The summary does not agree with the entries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Intact. Checked %1, and ran %2 again on the recorded evidence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n hashed line(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n proof(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Not intact.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not cordoned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is cordoned, but the pod tolerates that</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node %1 is cordoned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node %1 is not ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not ready, but the pod tolerates that without a time limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If node %1 is lost for good, delete its Node object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing proves that node %1 is closed to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No node has the hostname %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes %1 and %2 both have the hostname %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the stale Node object, or correct its label.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>node %1, which %2 already occupies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>node %1, which is gone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>node %1, which is not ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>node %1, which is cordoned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot start. %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 The extended rules do prove this case.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its disks share no node. The extended rules prove an unbind once you choose the claim to give up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknot will not unbind this pod. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>resumable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not eligible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>deferred</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unproven</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fix proven</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unbind of %1 has not finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot start, and none of its disks is proven to be the cause.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot start: its disks are on different nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot start: the disk of its claim %2 is on %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Proven. The fix gives up %n claim(s) (%1) and retains the old data.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Resumable. Finishing it deletes no further claim.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deferred by Gate %1 (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not eligible.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unproven.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not waiting for a node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An unbind only helps a Pending pod that the scheduler calls Unschedulable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No StatefulSet controls %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is known to recreate its claims. Follow its own operator&apos;s procedure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scheduling %1 failed for another reason than a lack of nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the scheduler&apos;s message: an unbind would not help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a StatefulSet&apos;s pod that fits no node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The selector %1 leaves %2 out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Widen or drop --selector.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No selector leaves it out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The selector %1 matches it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing says since when %1 is unschedulable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has been unschedulable for only %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait another %1, or lower --unbind-after.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has been unschedulable for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Freed volume %1 could be bound by the wrong pod</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait until it is bound again, or reserve or delete it by hand. To accept the risk, clear the leftover marks (plan clear-marks).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Freed volume %1 is on a node that is gone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no freed volume of the group is up for grabs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a freed volume of the group is up for grabs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no other unbind of the group is under way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another unbind of the group is under way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gate 2 (multi-node): overridden by the user (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gate 2 counted only the brokers that it could see: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stuck pod %1/%2 has a disk on %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disks on several nodes are held at once, which looks like a wide outage. Bring those nodes back. If you know that they are lost, override this gate with a reason.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is no wide outage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stuck pods are pinned to different nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 asks for a pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find out who paused it and why. Then remove the annotation %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no pause annotation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unbinding is not paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unbinding is paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source holds no %1, so a pause set there would not show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claim %1 is unbound and not exempt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No pod of the group owns it. If it is left over, delete it by hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claim %1 is exempt: it is an orphan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 turns every exemption off. Without it, this claim is judged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claim %1 is exempt: it cannot bind until %2 is unbound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for it to bind, or find out why it does not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every claim of the group is bound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every unbound claim of the group is exempt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a claim of the group is still unbound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>closed, because its evidence is unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gate %1 (%2): %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a JSON object (%2 at byte %3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each application in %1 needs &quot;selectors&quot;, and &quot;advice&quot; with an &quot;en&quot; text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mark on volume %1 is malformed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It will never settle. Clear the leftover marks (plan clear-marks).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for that unbind to finish, or plan it again for its pod. If that pod is gone for good, clear the leftover marks (plan clear-marks).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claim %1 was given up and is not back yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claim %1 is still being deleted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claim %1 was marked but never deleted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claim %1 was given up and has no new volume yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claim %1 has its new volume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No node matches %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is pinned to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its node affinity is not one of node labels alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its node affinity is not a plain list of hostnames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claim %1 is mis-pinned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claim %1 is not mis-pinned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claim %1 cannot be judged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is tied to a node that it cannot have</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is unknown whether %1 has a mis-pinned claim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disks of %1 share no node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the claim to give up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no mis-pinned claim of its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Giving up a disk is not shown to help. Look for another cause, such as a lack of CPU or memory, or a taint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>claim %1 was not read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>claim %1 is promised to node %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the volume of claim %1 is missing or was not read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the disk of claim %1 is elsewhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it lacks the label %1=%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the pod&apos;s node affinity rules it out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the pod does not tolerate its taint %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has %1 CPU left, and the pod requests %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has %1 of memory left, and the pod requests %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node %1 runs %2, and anti-affinity keeps %3 away from that pod</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node %1 runs %2, which holds host port %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1&apos;s anti-affinity keeps it apart from %2 by %3, which closes node %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No host port or anti-affinity term keeps the pod off it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No pod on it is ruled out by a plain anti-affinity term</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>StatefulSet %1 still wants it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not named after a StatefulSet&apos;s template</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 uses it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No pod uses it, and its ordinal is outside the range of StatefulSet %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claim %1 waits for a disk on node %2, which is gone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove that annotation, and the scheduler chooses again. The claim holds no data yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claim %1 ties the pod to node %2, and %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk is fine. Move other pods off that node, or lower this pod&apos;s requests.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claim %1 is a network disk within %2, where no node can take the pod</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claim %1 is a network disk that keeps the pod within %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its data is not lost. Add or free a node there, or copy the disk elsewhere from a snapshot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 belongs to %2, not to a StatefulSet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The volume is a disk of one node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The volume is neither local nor hostPath</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its driver %1 keeps the volume on one node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its driver %1 is not known to keep the volume on one node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A network disk is never unbound. If this driver is node-local, name it with --local-driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It shares no node with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You chose to give it up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which disk to give up is your choice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To give up this one, pass --give-up %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The claim does not exist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no volume yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its volume does not exist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its volume does not point back at it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is bound to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It names no StorageClass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its StorageClass %1 does not exist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its StorageClass %1 binds at once, without waiting for the pod</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its StorageClass %1 binds only once the pod has a node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An unfinished unbind already gave up claim %1, and no mis-pinned claim remains</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>occupied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cordoned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mis-pinned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mounts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bound to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pinned to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>waits for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cut: exempt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in the cycle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a YAML file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in what begins on line %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list whose items name no kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds only the first page of a list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the collector failed: see %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a Kubernetes object or list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is malformed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no Kubernetes object in %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A broker&apos;s cache volume sits on another broker&apos;s node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two StorageNodeSets share a ServiceAccount that one of them owns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That account was collected, and running pods get 401</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A node was deleted and took a pod&apos;s disks along</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two brokers are pinned to the same occupied node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1 holds something that is not a JSON object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is nested deeper than the limit of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is truncated: it ends on line %1, inside what begins on line %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not open %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds more than %2 files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is truncated or damaged: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 expands to more than %2 times its size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the source redacts values that the rules compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the alias on line %1 points at what contains it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>what its aliases expand to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is neither JSON nor YAML</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not valid YAML, at line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) with a stale token</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The API server answers 401 to %n pod(s), because ServiceAccount %1 is gone.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The API server answers 401 to %n pod(s), because ServiceAccount %1 was deleted and made anew.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has a new UID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gets 401</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stale token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Have the account recreated. Then restart the pods, or wait until their tokens are renewed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is inferred from timestamps. It should heal by itself by %1. A restart ends it now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaked binding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has outlived its accounts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whoever next takes the name %1 gets its role. Delete the binding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>leaked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not exist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>named by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is stuck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is deadlocked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leftover marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retained volumes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These volumes hold data that %1 left behind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknot never deletes them. Once their node can take the pod again, they can be restored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>had</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volume %1 was retained from claim %2 at %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What if I delete this?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retiring never costs a disk, so it does not take a %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retiring deletes it too, but spares what others need, and every disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>This leaves out %n kind(s) that could not be read.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Shared %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 The fix gives each set an account of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 To delete %2 safely, retire it. The operator&apos;s authors should give each %3 its own %4, or list every one as an owner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dangling owner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invalid owner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>out of reach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>owns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ownership</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the StorageNodeSets of namespace %1 own and use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No set uses anything that would go with another set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Deleting a set would take along %n object(s) that another set uses.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is shared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checked %1 for stuck claims, and %2 for ownership hazards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n object(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>stuck pods cannot be found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no unbind can be proven</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no claim can be exempt from Gate 3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a pause cannot be ruled out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a shared account can go unnoticed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ownership hazards among these can go unnoticed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not answer like a Kubernetes API server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only namespace %1 was read (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not answer with JSON. Is it a Kubernetes API server?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is open read-only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not answer for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not reach %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The certificate of %1 is not trusted: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster&apos;s certificate authority is not a PEM certificate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The client certificate is not a PEM certificate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The client key is missing, or is not an unencrypted RSA or EC key for its certificate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The token file %1 is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The login was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server also refused a fresh login (401 Unauthorized).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the server of this API does not answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not list its API groups.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The login plugin %1 needs a terminal (interactiveMode: Always). Run unknotctl in one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The login plugin %1 is not installed, or not on PATH. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The login plugin %1 did not answer with an ExecCredential of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The login plugin %1 gave neither a token nor a certificate with its key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The login plugin %1 gave an expirationTimestamp that is not a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The login plugin %1 did not start: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The login plugin %1 failed with exit code %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 defines the %2 &quot;%3&quot; twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 sets both %2 and %2-data. Keep one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 sets both a certificate authority and insecure-skip-tls-verify. Keep one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The proxy-url in %1 is not a URL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exec plugin in %1 has the apiVersion &quot;%2&quot;. Only client.authentication.k8s.io/v1 and v1beta1 exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exec plugin in %1 needs a command, and an interactiveMode of Never, IfAvailable or Always.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 sets both a token and a username. Keep one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The auth-provider &quot;%1&quot; in %2 must have an id-token and no exec plugin beside it. Log in with kubectl first, or switch to an exec plugin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 impersonates a UID, groups or extras, but no user.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster&apos;s server must be a URL such as https://api.example.com:6443.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds a %2, not a kubeconfig.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no context in %1. Name a kubeconfig with --kubeconfig, or a dump with --from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 sets no current context. Choose one with --context.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no %1 &quot;%2&quot; in %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>still loading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The proxy %1 cannot be used: Qt speaks only to http:// and socks5:// proxies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server&apos;s answer for %1 cannot be used: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the name of an object or a namespace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kubeconfig&apos;s value for the %1 header holds a line break or a control character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With this version of Qt, %1 can have only one value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the server does not accept this context&apos;s credentials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: Unknot follows no redirect, because the credentials would go along</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not valid YAML, at line %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2: &quot;%3&quot; must be %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is truncated or not JSON (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a Kubernetes list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a duration. Write it like 0s, 90s, 5m or 1h30m.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no %1 in namespace %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not write %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the field &quot;%1&quot; has the wrong type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for the right to get and list %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add %1 to the dump, or connect to the cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again when the API server answers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no UID, so it did not come from a cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; in the selector is not a label requirement. Write it like app=db, tier!=cache or env in (prod,test).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the source holds no %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the source may not cover every namespace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the source holds no %1 of namespace %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing of the kind &quot;%1&quot; was read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is a snapshot in a format that this version of Unknot does not know</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 names the owner %2, which is gone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 names the owner %2, which is in another namespace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is cluster-scoped, but names the namespaced owner %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The garbage collector cannot resolve that, and will never delete it. Remove the reference, and have the operator clean up with a finalizer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The garbage collector deletes it as soon as it looks, unless another owner is left. To keep it, correct or remove that reference.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleting %1 takes along %2 and breaks %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 survives, but loses %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 goes with %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing that survives uses what is deleted</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>It breaks %n survivor(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The cluster also removes %n object(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>deleted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>collected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>takes along</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>would break</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>uses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>goes with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>grants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleting %1 would also delete %2, which is still needed by %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running pods would get 401 from the API server while they still look healthy. A new account of the same name does not help them, because their tokens are bound to the old UID.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its users would run on without it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is owned by %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without %1 it has no owner left, so the garbage collector deletes it</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>It would leave behind %n user(s) belonging to %1 %2</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 runs with a token of %2, which is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 started before its account was made. Its kubelet should renew the token at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mark for claim %1 stays: that unbind can still finish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan the unbind of its pod again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No pod will ever ask for claim %1 again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove leftover marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing ever settles the freed mark of volume %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volume %1 is still Available. After the next unbind, another pod of the group could bind it and start on the wrong data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>marked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earlier unbinds in namespace %1 left marks on volumes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Namespace %1 has no leftover marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Remove the leftover marks of namespace %1 from %n volume(s). No data is touched.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Hand the legacy account to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Namespace %1 has no StorageNodeSet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ClusterRole %1 is missing, so a new account would have no rights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ClusterRole %1 exists</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Namespace %1 has no StorageNodeSet %2 that could keep the legacy names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no legacy account to keep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 controls the legacy account, so it keeps that</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You chose %1 to keep the legacy account</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing else has the names for %1&apos;s account and binding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The account name for %1 would pass 253 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give %1 an account that only it owns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already exists and belongs to %2 %3 (UID %4).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already exists without an owner. It is used as it is, and will outlive its set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already exists with other subjects or another role.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grant that account the shared role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not safe until these pods have been replaced: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The update strategy of %1 could not be put back: check its annotation %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The StorageNodeSets of namespace %1 share one ServiceAccount, which goes with whichever set owns it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is left to change in namespace %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Give each StorageNodeSet of namespace %1 an account of its own. This restarts %n pod(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No set keeps the legacy names, because none controls %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 keeps the legacy names, as the controller of %2. None of its pods restarts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fewer pods restart if %1 keeps the legacy names (--keep %1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These pods of %1 restart in a rolling update: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An operator without this fix writes the old account back. Unknot watches for that before any pod restarts, but a slower operator can still revert later. Stop or upgrade it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch the account with restarts held back, see that no operator undoes it, then put the update strategy back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not all %1 could be read (%2). The moved pods lose whatever those grant to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 also names %2. The moved pods lose what it grants.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has a cloud identity (%2). The moved pods lose it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the step &quot;%1&quot; is no longer needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the step &quot;%1&quot; finds another UID or content</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the step &quot;%1&quot; is new</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the steps differ in number or order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plan names no remedy that this version of Unknot knows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not JSON (%2 at byte %3). Save a plan with -o json.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds a refusal, not a plan.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a plan of Unknot&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in a plan format that this version of Unknot does not know.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was %2 and is now %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it concerns another group now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the warning %1 is new (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ServiceAccount %1 is missing, so no pod of it could start again. Have it recreated first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is skipped: it has no controller that would replace it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evict the pod, and wait until its replacement is Ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>replaced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fresh token</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>In namespace %1, a ServiceAccount was replaced under %n running pod(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No pod of namespace %1 is left to restart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Restart %n pod(s) of namespace %1 with a fresh token, one at a time.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Evictions honour PodDisruptionBudgets. That the tokens are stale is inferred from timestamps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claim %1 had several volumes. Choose one with --volume: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a retained volume that %2 can get back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volume %1 lost Retain, is being deleted or is promised to another claim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>old data, retained</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>old data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reserve the old volume for the next claim of this name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claim %1 cannot be judged: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>newer data, retained</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was written to claim %1 since the unbind stays behind on volume %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give up the claim, so that its successor binds to the old volume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node %1 has the old disks and can take %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No node with the old disks can take %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring that node back, or free it, and plan again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No volume that an unbind took from %1 is waiting to be restored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart the pod on its old disks</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>An unbind took %n disk(s) from %1, and their node can take the pod again.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Give %1 its old volumes back (%2). The pod restarts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the data (%1) when its claim goes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The owner of %1 could not be read, so that disk might go along.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These kinds were not read, so dependents among them stay or go unseen: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the binding, which names nothing but that account</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete %1 with %2, and spare %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n direct dependent(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No disk is among the dependents that go, and no survivor uses one of them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>spared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The finalizers of %1 will run (%2). They can delete anything, spared or not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 uses %2 itself, and will lose it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A running operator can take spared objects back or delete them. Unknot checks them afterwards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is spared: another set takes it over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the owner alone, and wait until it is gone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete what only the owner needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a disk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 may hold disks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 still uses %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is spared: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 owns it too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>StatefulSet %1 would not recreate %2 while %3 is not Ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get %1 running first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>StatefulSet %1 will recreate the pod and its claims</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let any claim bind this volume again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give up the claim, so that the StatefulSet makes an empty one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>can start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>new and empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not touched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish the interrupted unbind of %1. No further claim is deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Give up %n claim(s) of %1 (%2), so that it can start on another node.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Each claim comes back empty. The old data stays on its volume, which is set to Retain and which Unknot never deletes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not touched: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>StatefulSet %1 is gone or being deleted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is outside the range of StatefulSet %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>StatefulSet %1 has no template from which to recreate claim %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--give-up: %1 is not one of the own claims of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Have the pod made anew, unless it has found a node by then</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node %1 is only cordoned or not ready. If it comes back, as after an ordinary drain, the unbind has cost the data for nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 seems to manage volume %2. It may undo Retain, and the data would be destroyed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No node is known that could take %1 afterwards, so it may stay Pending.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No other pod of the group is Ready, so this disk may hold the only copy of its data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs more than a new disk. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This imported kubeconfig wants to run the program %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no saved cluster &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A token is only sent to an https:// server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds no PEM certificate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The keychain holds no token for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No keychain is available (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The settings in %1 cannot be read. Repair or remove that file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The settings in %1 are from a newer Unknot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The settings could not be written to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graphviz lays out the graphs, and its program dot was not found. Install graphviz.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graphviz failed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proof:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warnings:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (must be accepted): %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not read:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reverted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: remove %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknot sees no obstacle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source holds no %1, so %2. To collect: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be read, so %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volume %1 is set to Retain. Unknot never deletes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No findings. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Why: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deadlock:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 waits for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 waits for %2 (cut here: the claim is exempt)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node by node:</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>-o json lists all %n node(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Refused (%1). %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You cannot apply this. You lack the right to:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cluster: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This plan was made from a file, so it cannot be applied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Digest: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved diagnosis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any time</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Last %n day(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Report on all that are listed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No records. Every fix, refusal and saved diagnosis will be listed here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exempted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search by cluster, name, user or ticket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Period</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deferrals by gate, and exemptions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stuck for %1 before the fix. Its timeline, in seconds:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fix&apos;s timeline, in seconds:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview restoring the old volumes…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the report…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>… and %1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I accept this (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason or ticket, for the audit trail (optional)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name to type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diagnosis and proof</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue to the confirmation…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply the fix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The set that keeps the legacy names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the kubectl commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before and after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proof</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preparing the preview. This changes nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no plan. Nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same with kubectl</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (fewest restarts)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pods that restart, by choice of keeper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>folded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click to unfold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>would lose it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>deadlock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>safe to cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>evidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find in the graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the selected name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show only its neighbours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unfold it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the whole graph, folded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in (+)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out (-)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as SVG or PNG…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graph as a list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graph. The List button shows the same as text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Audit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a dump…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open and verify a report…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a snapshot…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a cluster…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a kubeconfig…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search the findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview the fix…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What if I delete…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a cluster or a file first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fix is running in that tab. Cancel it first, or wait for its result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; on %2 was interrupted (record %3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview finishing it…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open clusters and files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search by namespace or name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose an object. Nothing is deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extended rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exempt claims that cannot bind first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free old volumes (deprecated)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Production</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unbind after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Override Gate 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All pods</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why the nodes are known to be lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All namespaces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stuck pod</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stale token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shared object</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s), the most harmful first.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No findings so far, but the picture is not complete.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No findings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No findings in what could be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Findings by type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing can be confirmed while %1 is not connected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Working out what deleting %1 would do…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file, as of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not loaded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✗ Disconnected. The picture is %1 old</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✗ Disconnected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>● Live, as of %1 ago</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Logging in. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log in again</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n malformed file(s). The first: %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1. Unknot keeps trying, and nothing can be confirmed until then.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Name others under Options.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some kinds cannot be watched, and are only listed from time to time: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The token is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A PEM file. Empty: the system&apos;s roots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Certificate authority</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The token goes into the system&apos;s keychain, and never into a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 The token is kept in memory only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Allow it only if you trust that file. The command is: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kubeconfig of %1 has changed. This tab still uses what it said before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reconnect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Example incidents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a cluster to see what is stuck, why, and what a fix would cost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking changes nothing. A fix runs only after you have previewed it and typed its name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>or drop files and folders here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>current</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>imported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No kubeconfig context was found. Add a cluster, open a dump, or try an example incident.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a kubeconfig</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds no context.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search the contexts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a line of the proof or a box of the graph, to see what it rests on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select an object that exists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the fields that Unknot reads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events need a live cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no Events.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview retiring %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview restoring %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview giving up %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview with the extended rules…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save to audit trail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved as record %1. The Audit tab has its report.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Unknot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It uses Qt %1 with Qt Charts, so this program is under the GNU GPL, version 3. The German text is model-translated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The system&apos;s colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The system&apos;s language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language changes at the next start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
