<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>unknot::Text</name>
    <message>
        <source>--format: Choose json, html or md.</source>
        <translation>--format: Wählen Sie json, html oder md.</translation>
    </message>
    <message>
        <source>Name a record&apos;s id, or a period with --since and --until.</source>
        <translation>Nennen Sie die ID eines Eintrags oder mit --since und --until einen Zeitraum.</translation>
    </message>
    <message>
        <source>saved</source>
        <translation>gespeichert</translation>
    </message>
    <message>
        <source>production</source>
        <translation>Produktion</translation>
    </message>
    <message>
        <source>read-only</source>
        <translation>nur lesend</translation>
    </message>
    <message>
        <source>Give the cluster&apos;s address with --server.</source>
        <translation>Geben Sie die Adresse des Clusters mit --server an.</translation>
    </message>
    <message>
        <source>There is already a context &quot;%1&quot;.</source>
        <translation>Es gibt bereits einen Kontext „%1“.</translation>
    </message>
    <message>
        <source>Token:</source>
        <translation>Token:</translation>
    </message>
    <message>
        <source>No token came on standard input.</source>
        <translation>Über die Standardeingabe kam kein Token.</translation>
    </message>
    <message>
        <source>%1 The cluster is saved without its token. Each use will ask for it, or take it from UNKNOT_TOKEN.</source>
        <translation>%1 Der Cluster ist ohne Token gespeichert. Es wird jedes Mal abgefragt oder aus UNKNOT_TOKEN gelesen.</translation>
    </message>
    <message>
        <source>Saved %1. Its token is in the keychain.</source>
        <translation>%1 gespeichert. Das Token liegt im Schlüsselbund.</translation>
    </message>
    <message>
        <source>There is no saved cluster &quot;%1&quot;. Unknot never edits a kubeconfig.</source>
        <translation>Es gibt keinen gespeicherten Cluster „%1“. Unknot ändert nie eine Kubeconfig.</translation>
    </message>
    <message>
        <source>Forgot %1 and its token.</source>
        <translation>%1 samt Token entfernt.</translation>
    </message>
    <message>
        <source>There is no context &quot;%1&quot;.</source>
        <translation>Es gibt keinen Kontext „%1“.</translation>
    </message>
    <message>
        <source>Report: %1</source>
        <translation>Bericht: %1</translation>
    </message>
    <message>
        <source>--cascade: Choose background or orphan.</source>
        <translation>--cascade: Wählen Sie background oder orphan.</translation>
    </message>
    <message>
        <source>Nothing was changed. To go ahead, save this plan with -o json &gt; plan.json and run unknotctl apply plan.json.</source>
        <translation>Nichts wurde geändert. Um fortzufahren, speichern Sie den Plan mit -o json &gt; plan.json und führen Sie unknotctl apply plan.json aus.</translation>
    </message>
    <message>
        <source>Without a terminal to ask on, pass the plan&apos;s digest with --confirm.</source>
        <translation>Ohne Terminal für Rückfragen übergeben Sie den Digest des Plans mit --confirm.</translation>
    </message>
    <message>
        <source>The cluster changed since this plan was saved. Plan again.</source>
        <translation>Der Cluster hat sich seit dem Speichern des Plans geändert. Planen Sie neu.</translation>
    </message>
    <message>
        <source>Type %1 to accept that warning:</source>
        <translation>Geben Sie %1 ein, um diese Warnung zu akzeptieren:</translation>
    </message>
    <message>
        <source>The warning %1 was not accepted.</source>
        <translation>Die Warnung %1 wurde nicht akzeptiert.</translation>
    </message>
    <message>
        <source>PRODUCTION cluster %1</source>
        <translation>PRODUKTIONS-Cluster %1</translation>
    </message>
    <message>
        <source>cluster %1</source>
        <translation>Cluster %1</translation>
    </message>
    <message>
        <source>A file cannot be fixed. Plan and apply on the live cluster.</source>
        <translation>In einer Datei lässt sich nichts beheben. Planen Sie im Live-Cluster und wenden Sie den Plan dort an.</translation>
    </message>
    <message>
        <source>%1 Pass the token in the variable UNKNOT_TOKEN.</source>
        <translation>%1 Übergeben Sie das Token in der Variablen UNKNOT_TOKEN.</translation>
    </message>
    <message>
        <source>Token for %1 (kept in memory only):</source>
        <translation>Token für %1 (bleibt nur im Arbeitsspeicher):</translation>
    </message>
    <message>
        <source>This command needs a cluster, not a file.</source>
        <translation>Dieser Befehl braucht einen Cluster, keine Datei.</translation>
    </message>
    <message>
        <source>This command takes one namespace.</source>
        <translation>Dieser Befehl nimmt nur einen Namespace.</translation>
    </message>
    <message>
        <source>Name the namespace with -n.</source>
        <translation>Geben Sie den Namespace mit -n an.</translation>
    </message>
    <message>
        <source>Could not read %1: %2</source>
        <translation>Lesen von %1 nicht möglich: %2</translation>
    </message>
    <message>
        <source>Name the object as KIND/NAME, like sa/default.</source>
        <translation>Geben Sie das Objekt als KIND/NAME an, etwa sa/default.</translation>
    </message>
    <message>
        <source>Preview giving a pod its retained volumes back</source>
        <translation>Vorschau: einem Pod seine aufbewahrten Volumes zurückgeben</translation>
    </message>
    <message>
        <source>Preview giving each StorageNodeSet its own account</source>
        <translation>Vorschau: jedem StorageNodeSet einen eigenen Account geben</translation>
    </message>
    <message>
        <source>Preview evicting the pods whose tokens are stale</source>
        <translation>Vorschau: Pods mit veralteten Tokens per Eviction ersetzen</translation>
    </message>
    <message>
        <source>List the volumes that fixes left behind</source>
        <translation>Volumes auflisten, die Behebungen hinterlassen haben</translation>
    </message>
    <message>
        <source>List the records of the audit trail</source>
        <translation>Die Einträge des Audit-Protokolls auflisten</translation>
    </message>
    <message>
        <source>List the contexts and saved clusters</source>
        <translation>Kontexte und gespeicherte Cluster auflisten</translation>
    </message>
    <message>
        <source>Save a cluster, with a token from standard input</source>
        <translation>Einen Cluster speichern, mit Token aus der Standardeingabe</translation>
    </message>
    <message>
        <source>Forget a saved cluster and its token</source>
        <translation>Einen gespeicherten Cluster samt Token entfernen</translation>
    </message>
    <message>
        <source>Finds, explains and fixes stuck claims and shared owners in Kubernetes.</source>
        <translation>Findet, erklärt und behebt hängende Claims und geteilten Besitz in Kubernetes.</translation>
    </message>
    <message>
        <source>--%1 belongs to &quot;%2&quot;.</source>
        <translation>--%1 gehört zu „%2“.</translation>
    </message>
    <message>
        <source>Usage: unknotctl %1 [options]</source>
        <translation>Aufruf: unknotctl %1 [Optionen]</translation>
    </message>
    <message>
        <source>Name a command, such as scan. --help lists them.</source>
        <translation>Geben Sie einen Befehl an, etwa scan. --help listet alle auf.</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;. --help lists them.</source>
        <translation>Es gibt keinen Befehl „%1“. --help listet alle auf.</translation>
    </message>
    <message>
        <source>Could not write to standard output.</source>
        <translation>Schreiben auf die Standardausgabe ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Dumps to open, as with --from.</source>
        <translation>Zu öffnende Dumps, wie bei --from.</translation>
    </message>
    <message>
        <source>--%1: %2</source>
        <translation>--%1: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time with its zone, like 2026-12-25T11:20:00Z.</source>
        <translation>„%1“ ist keine Zeitangabe mit Zeitzone wie 2026-12-25T11:20:00Z.</translation>
    </message>
    <message>
        <source>There is no example &quot;%1&quot;. Choose from %2.</source>
        <translation>Es gibt kein Beispiel „%1“. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>--rules: Choose standard or extended.</source>
        <translation>--rules: Wählen Sie standard oder extended.</translation>
    </message>
    <message>
        <source>--give-up needs --rules extended.</source>
        <translation>--give-up erfordert --rules extended.</translation>
    </message>
    <message>
        <source>Only one gate can be overridden, and only with a reason: --override multi-node --reason TEXT</source>
        <translation>Nur ein Gate lässt sich übergehen, und nur mit Begründung: --override multi-node --reason TEXT</translation>
    </message>
    <message>
        <source>Read this kubeconfig, not KUBECONFIG or ~/.kube/config.</source>
        <translation>Diese Kubeconfig lesen, nicht KUBECONFIG oder ~/.kube/config.</translation>
    </message>
    <message>
        <source>Use this context or saved cluster.</source>
        <translation>Diesen Kontext oder gespeicherten Cluster verwenden.</translation>
    </message>
    <message>
        <source>Read dumps, not a cluster: a file, folder or archive, or - for standard input. Repeatable.</source>
        <translation>Dumps statt eines Clusters lesen: Datei, Ordner, Archiv oder - für die Standardeingabe. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Read a built-in incident: %1.</source>
        <translation>Einen eingebauten Vorfall lesen: %1.</translation>
    </message>
    <message>
        <source>The time at which a file was captured.</source>
        <translation>Der Zeitpunkt, zu dem eine Datei erfasst wurde.</translation>
    </message>
    <message>
        <source>The namespace. A scan takes several.</source>
        <translation>Der Namespace. Ein Scan nimmt auch mehrere.</translation>
    </message>
    <message>
        <source>Send no request that could change a cluster.</source>
        <translation>Keine Anfrage senden, die einen Cluster ändern könnte.</translation>
    </message>
    <message>
        <source>A reason or ticket, for the audit trail.</source>
        <translation>Begründung oder Ticket für das Audit-Protokoll.</translation>
    </message>
    <message>
        <source>A multi-cluster operator&apos;s name for the cluster.</source>
        <translation>Der Name des Clusters bei einem Multi-Cluster-Operator.</translation>
    </message>
    <message>
        <source>How long a fix waits for the cluster to recover (5m).</source>
        <translation>Wie lange eine Behebung wartet, bis sich der Cluster erholt (5m).</translation>
    </message>
    <message>
        <source>--from: The value is empty.</source>
        <translation>--from: Der Wert ist leer.</translation>
    </message>
    <message>
        <source>Name one source: a cluster, --from or --example.</source>
        <translation>Geben Sie genau eine Quelle an: einen Cluster, --from oder --example.</translation>
    </message>
    <message>
        <source>--now is for files. A cluster tells its own time.</source>
        <translation>--now gilt für Dateien. Ein Cluster liefert seine Zeit selbst.</translation>
    </message>
    <message>
        <source>%1 in namespace %2</source>
        <translation>%1 im Namespace %2</translation>
    </message>
    <message>
        <source>Read the plan&apos;s warnings, then accept each by name: --accept %1</source>
        <translation>Lesen Sie die Warnungen des Plans und akzeptieren Sie jede mit Namen: --accept %1</translation>
    </message>
    <message>
        <source>The cluster changed since the preview: %1 is gone.</source>
        <translation>Der Cluster hat sich seit der Vorschau geändert: %1 existiert nicht mehr.</translation>
    </message>
    <message>
        <source>The cluster changed since the preview. %1</source>
        <translation>Der Cluster hat sich seit der Vorschau geändert. %1</translation>
    </message>
    <message>
        <source>The cluster changed since the preview: %1. Preview again.</source>
        <translation>Der Cluster hat sich seit der Vorschau geändert: %1. Erstellen Sie eine neue Vorschau.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>No step was carried out.</source>
        <translation>Kein Schritt wurde ausgeführt.</translation>
    </message>
    <message>
        <source>Some steps were carried out. Plan again to finish, or to learn what is in the way.</source>
        <translation>Einige Schritte wurden ausgeführt. Planen Sie neu, um abzuschließen oder zu sehen, was im Weg steht.</translation>
    </message>
    <message>
        <source>The plan was made from a file. Plan again on the live cluster.</source>
        <translation>Der Plan wurde aus einer Datei erstellt. Planen Sie im Live-Cluster neu.</translation>
    </message>
    <message>
        <source>%1 is open read-only.</source>
        <translation>%1 ist nur lesend geöffnet.</translation>
    </message>
    <message>
        <source>The plan is for another cluster: %1, not %2.</source>
        <translation>Der Plan gilt für einen anderen Cluster: %1, nicht %2.</translation>
    </message>
    <message>
        <source>The plan is for another cluster, which had the same address but another kube-system UID.</source>
        <translation>Der Plan gilt für einen anderen Cluster mit derselben Adresse, aber anderer kube-system-UID.</translation>
    </message>
    <message>
        <source>The Event %1 could not be written: %2</source>
        <translation>Das Event %1 konnte nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>Another Unknot (%1) is at work on this. Wait until it has finished.</source>
        <translation>Ein anderes Unknot (%1) arbeitet daran. Warten Sie, bis es fertig ist.</translation>
    </message>
    <message>
        <source>%1 was deleted or replaced.</source>
        <translation>%1 wurde gelöscht oder ersetzt.</translation>
    </message>
    <message>
        <source>Checking that %1 really has the role</source>
        <translation>Es wird geprüft, ob %1 die Rolle wirklich hat</translation>
    </message>
    <message>
        <source>%1 is being deleted.</source>
        <translation>%1 wird gerade gelöscht.</translation>
    </message>
    <message>
        <source>The account or update strategy of %1 changed. Plan again.</source>
        <translation>Account oder Update-Strategie von %1 wurde geändert. Planen Sie neu.</translation>
    </message>
    <message>
        <source>Something</source>
        <translation>Etwas</translation>
    </message>
    <message>
        <source>None of its pods was restarted.</source>
        <translation>Keiner seiner Pods wurde neu gestartet.</translation>
    </message>
    <message>
        <source>The update strategy of %1 may still be OnDelete (%2). Plan the migration again to put it back.</source>
        <translation>Die Update-Strategie von %1 steht womöglich noch auf OnDelete (%2). Planen Sie die Migration neu, um sie wiederherzustellen.</translation>
    </message>
    <message>
        <source>put the update strategy of %1 back</source>
        <translation>die Update-Strategie von %1 wiederherstellen</translation>
    </message>
    <message>
        <source>The rollout had begun, so some pods may restart twice.</source>
        <translation>Der Rollout hatte schon begonnen, daher starten manche Pods womöglich zweimal neu.</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) of %1 to be replaced</source>
        <translation>
            <numerusform>Austausch von %n Pod von %1</numerusform>
            <numerusform>Austausch von %n Pods von %1</numerusform>
        </translation>
    </message>
    <message>
        <source>the pods of %1 to be available</source>
        <translation>Verfügbarkeit der Pods von %1</translation>
    </message>
    <message>
        <source>No set depends on another set&apos;s account any more.</source>
        <translation>Kein Set hängt mehr vom Account eines anderen ab.</translation>
    </message>
    <message>
        <source>No dry run: the cluster is open read-only.</source>
        <translation>Kein Probelauf: Der Cluster ist nur lesend geöffnet.</translation>
    </message>
    <message>
        <source>The dry run failed: %1</source>
        <translation>Der Probelauf ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>the replacement of %1 to be Ready</source>
        <translation>Ready-Status des Nachfolgers von %1</translation>
    </message>
    <message>
        <source>%1 has a node, and its claims are bound to their old volumes.</source>
        <translation>%1 hat einen Node, und seine Claims sind an ihre alten Volumes gebunden.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Stopped before deleting claim %1: %2.</source>
        <translation>Vor dem Löschen von Claim %1 angehalten: %2.</translation>
    </message>
    <message>
        <source>claim %1 to bind to volume %2</source>
        <translation>Bindung von Claim %1 an Volume %2</translation>
    </message>
    <message>
        <source>Claim %1 is bound to %2, not to its old volume. Plan the restore again.</source>
        <translation>Claim %1 ist an %2 gebunden, nicht an sein altes Volume. Planen Sie die Wiederherstellung neu.</translation>
    </message>
    <message>
        <source>%1 to get a node</source>
        <translation>Node-Zuweisung für %1</translation>
    </message>
    <message>
        <source>%1 has an owner again, and was left alone.</source>
        <translation>%1 hat wieder einen Besitzer und blieb unberührt.</translation>
    </message>
    <message>
        <source>%1 was to be spared, but a finalizer or an operator deleted it.</source>
        <translation>%1 sollte verschont bleiben, wurde aber von einem Finalizer oder Operator gelöscht.</translation>
    </message>
    <message>
        <source>%1 is gone, and what others need is still there.</source>
        <translation>%1 ist gelöscht, und was andere brauchen, ist noch da.</translation>
    </message>
    <message>
        <source>Could not %1 %2: %3</source>
        <translation>%1 für %2 ist fehlgeschlagen: %3</translation>
    </message>
    <message>
        <source>Done: %1 %2</source>
        <translation>Erledigt: %1 %2</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>Erledigt: %1</translation>
    </message>
    <message>
        <source>an answer (%1)</source>
        <translation>Antwort (%1)</translation>
    </message>
    <message>
        <source>After %1, still waiting for %2.</source>
        <translation>%1 vergangen, noch ausstehend: %2.</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <translation>Warten auf: %1</translation>
    </message>
    <message>
        <source>%1 has a node and new volumes, but its old data may not be safe.</source>
        <translation>%1 hat einen Node und neue Volumes, aber die alten Daten sind womöglich nicht sicher.</translation>
    </message>
    <message>
        <source>the pod was replaced, is being deleted or has found a node</source>
        <translation>der Pod wurde ersetzt, wird gerade gelöscht oder hat einen Node gefunden</translation>
    </message>
    <message>
        <source>it is already being deleted</source>
        <translation>er wird bereits gelöscht</translation>
    </message>
    <message>
        <source>volume %1 was replaced</source>
        <translation>Volume %1 wurde ersetzt</translation>
    </message>
    <message>
        <source>somebody took Retain off volume %1</source>
        <translation>jemand hat Retain von Volume %1 entfernt</translation>
    </message>
    <message>
        <source>claim %1 to get a new volume (the scheduler says: %2)</source>
        <translation>neues Volume für Claim %1 (der Scheduler meldet: %2)</translation>
    </message>
    <message>
        <source>claim %1 to get a new volume</source>
        <translation>neues Volume für Claim %1</translation>
    </message>
    <message>
        <source>Volume %1 is gone: something else deleted it or took Retain off it.</source>
        <translation>Volume %1 existiert nicht mehr: Etwas anderes hat es gelöscht oder Retain entfernt.</translation>
    </message>
    <message>
        <source>%1 is not a report of Unknot&apos;s.</source>
        <translation>%1 ist kein Bericht von Unknot.</translation>
    </message>
    <message>
        <source>%1 is in a report format that this version of Unknot does not know.</source>
        <translation>%1 hat ein Berichtsformat, das diese Version von Unknot nicht kennt.</translation>
    </message>
    <message>
        <source>The audit trail in %1 is from a newer Unknot.</source>
        <translation>Das Audit-Protokoll in %1 stammt von einem neueren Unknot.</translation>
    </message>
    <message>
        <source>The audit trail in %1 cannot be used: %2</source>
        <translation>Das Audit-Protokoll in %1 ist nicht nutzbar: %2</translation>
    </message>
    <message>
        <source>The audit trail has no record %1.</source>
        <translation>Das Audit-Protokoll hat keinen Eintrag %1.</translation>
    </message>
    <message>
        <source>Several records start with %1.</source>
        <translation>Mehrere Einträge beginnen mit %1.</translation>
    </message>
    <message>
        <source>an object has no apiVersion, kind or name</source>
        <translation>einem Objekt fehlt apiVersion, kind oder name</translation>
    </message>
    <message>
        <source>the report does not hold it</source>
        <translation>im Bericht nicht enthalten</translation>
    </message>
    <message>
        <source>An entry before the %1 (entry %2) was removed, added or replaced.</source>
        <translation>Eine Zeile vor „%1“ (Zeile %2) wurde entfernt, hinzugefügt oder ersetzt.</translation>
    </message>
    <message>
        <source>The summary does not agree with the entries.</source>
        <translation>Die Zusammenfassung passt nicht zu den Protokollzeilen.</translation>
    </message>
    <message>
        <source>Intact. Checked %1, and ran %2 again on the recorded evidence.</source>
        <translation>Unversehrt. %1 geprüft und %2 anhand der erfassten Belege wiederholt.</translation>
    </message>
    <message numerus="yes">
        <source>%n hashed line(s)</source>
        <translation>
            <numerusform>%n gehashte Zeile</numerusform>
            <numerusform>%n gehashte Zeilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n proof(s)</source>
        <translation>
            <numerusform>%n Beweis</numerusform>
            <numerusform>%n Beweise</numerusform>
        </translation>
    </message>
    <message>
        <source>Not intact.</source>
        <translation>Nicht unversehrt.</translation>
    </message>
    <message>
        <source>Record %1: %2</source>
        <translation>Eintrag %1: %2</translation>
    </message>
    <message>
        <source>Node %1 is cordoned</source>
        <translation>Node %1 ist gesperrt (Cordon)</translation>
    </message>
    <message>
        <source>Node %1 is not ready</source>
        <translation>Node %1 ist nicht bereit</translation>
    </message>
    <message>
        <source>If node %1 is lost for good, delete its Node object.</source>
        <translation>Falls Node %1 endgültig verloren ist, löschen Sie sein Node-Objekt.</translation>
    </message>
    <message>
        <source>No node has the hostname %1</source>
        <translation>Kein Node hat den Hostnamen %1</translation>
    </message>
    <message>
        <source>Nodes %1 and %2 both have the hostname %3</source>
        <translation>Die Nodes %1 und %2 haben beide den Hostnamen %3</translation>
    </message>
    <message>
        <source>Delete the stale Node object, or correct its label.</source>
        <translation>Löschen Sie das veraltete Node-Objekt oder korrigieren Sie sein Label.</translation>
    </message>
    <message>
        <source>node %1, which %2 already occupies</source>
        <translation>Node %1, den %2 bereits belegt</translation>
    </message>
    <message>
        <source>node %1, which is gone</source>
        <translation>Node %1, der nicht mehr existiert</translation>
    </message>
    <message>
        <source>node %1, which is not ready</source>
        <translation>Node %1, der nicht bereit ist</translation>
    </message>
    <message>
        <source>node %1, which is cordoned</source>
        <translation>Node %1, der gesperrt ist (Cordon)</translation>
    </message>
    <message>
        <source>%1 cannot start. %2.</source>
        <translation>%1 kann nicht starten. %2.</translation>
    </message>
    <message>
        <source>Unknot will not unbind this pod. %1</source>
        <translation>Unknot führt für diesen Pod keinen Unbind aus. %1</translation>
    </message>
    <message>
        <source>not eligible</source>
        <translation>nicht geeignet</translation>
    </message>
    <message>
        <source>The unbind of %1 has not finished.</source>
        <translation>Der Unbind von %1 ist nicht abgeschlossen.</translation>
    </message>
    <message>
        <source>%1 cannot start, and none of its disks is proven to be the cause.</source>
        <translation>%1 kann nicht starten, und keine seiner Disks ist als Ursache bewiesen.</translation>
    </message>
    <message>
        <source>%1 cannot start: its disks are on different nodes.</source>
        <translation>%1 kann nicht starten: Seine Disks liegen auf verschiedenen Nodes.</translation>
    </message>
    <message>
        <source>%1 cannot start: the disk of its claim %2 is on %3.</source>
        <translation>%1 kann nicht starten: Die Disk seines Claims %2 liegt auf %3.</translation>
    </message>
    <message>
        <source>%1 %2.</source>
        <translation>%1 %2.</translation>
    </message>
    <message>
        <source>%1 %2. %3</source>
        <translation>%1 %2. %3</translation>
    </message>
    <message>
        <source>%1 is not waiting for a node</source>
        <translation>%1 wartet nicht auf einen Node</translation>
    </message>
    <message>
        <source>An unbind only helps a Pending pod that the scheduler calls Unschedulable.</source>
        <translation>Ein Unbind hilft nur einem Pod im Status Pending, den der Scheduler als Unschedulable meldet.</translation>
    </message>
    <message>
        <source>No StatefulSet controls %1</source>
        <translation>Kein StatefulSet steuert %1</translation>
    </message>
    <message>
        <source>Read the scheduler&apos;s message: an unbind would not help.</source>
        <translation>Lesen Sie die Meldung des Schedulers: Ein Unbind würde nicht helfen.</translation>
    </message>
    <message>
        <source>The selector %1 leaves %2 out</source>
        <translation>Der Selektor %1 schließt %2 aus</translation>
    </message>
    <message>
        <source>Widen or drop --selector.</source>
        <translation>Erweitern Sie --selector oder lassen Sie ihn weg.</translation>
    </message>
    <message>
        <source>The selector %1 matches it</source>
        <translation>Der Selektor %1 trifft auf ihn zu</translation>
    </message>
    <message>
        <source>%1 has been unschedulable for only %2</source>
        <translation>%1 ist erst %2 lang nicht einplanbar</translation>
    </message>
    <message>
        <source>It has been unschedulable for %1</source>
        <translation>Er ist schon %1 lang nicht einplanbar</translation>
    </message>
    <message>
        <source>Freed volume %1 is on a node that is gone</source>
        <translation>Das freigegebene Volume %1 liegt auf einem Node, der nicht mehr existiert</translation>
    </message>
    <message>
        <source>Gate 2 (multi-node): overridden by the user (%1)</source>
        <translation>Gate 2 (multi-node): vom Benutzer übergangen (%1)</translation>
    </message>
    <message>
        <source>Stuck pod %1/%2 has a disk on %3</source>
        <translation>Der hängende Pod %1/%2 hat eine Disk auf %3</translation>
    </message>
    <message>
        <source>Find out who paused it and why. Then remove the annotation %1.</source>
        <translation>Klären Sie, wer pausiert hat und warum. Entfernen Sie dann die Annotation %1.</translation>
    </message>
    <message>
        <source>%1 has no pause annotation</source>
        <translation>%1 hat keine Pause-Annotation</translation>
    </message>
    <message>
        <source>unbinding is not paused</source>
        <translation>Unbinds sind nicht pausiert</translation>
    </message>
    <message>
        <source>unbinding is paused</source>
        <translation>Unbinds sind pausiert</translation>
    </message>
    <message>
        <source>Gate %1 (%2): %3</source>
        <translation>Gate %1 (%2): %3</translation>
    </message>
    <message>
        <source>Claim %1 is still being deleted</source>
        <translation>Claim %1 wird noch gelöscht</translation>
    </message>
    <message>
        <source>Claim %1 has its new volume</source>
        <translation>Claim %1 hat sein neues Volume</translation>
    </message>
    <message>
        <source>No node matches %1</source>
        <translation>Kein Node passt zu %1</translation>
    </message>
    <message>
        <source>Choose the claim to give up.</source>
        <translation>Wählen Sie den aufzugebenden Claim.</translation>
    </message>
    <message>
        <source>the disk of claim %1 is elsewhere</source>
        <translation>die Disk von Claim %1 liegt woanders</translation>
    </message>
    <message>
        <source>it lacks the label %1=%2</source>
        <translation>ihm fehlt das Label %1=%2</translation>
    </message>
    <message>
        <source>the pod&apos;s node affinity rules it out</source>
        <translation>die Node-Affinität des Pods schließt ihn aus</translation>
    </message>
    <message>
        <source>the pod does not tolerate its taint %1</source>
        <translation>der Pod toleriert seinen Taint %1 nicht</translation>
    </message>
    <message>
        <source>Node %1 runs %2, and anti-affinity keeps %3 away from that pod</source>
        <translation>Auf Node %1 läuft %2, und Anti-Affinität hält %3 von diesem Pod fern</translation>
    </message>
    <message>
        <source>%1 uses it</source>
        <translation>%1 nutzt ihn</translation>
    </message>
    <message>
        <source>No pod uses it, and its ordinal is outside the range of StatefulSet %1</source>
        <translation>Kein Pod nutzt ihn, und seine Ordinalzahl liegt außerhalb des Bereichs von StatefulSet %1</translation>
    </message>
    <message>
        <source>Claim %1 waits for a disk on node %2, which is gone</source>
        <translation>Claim %1 wartet auf eine Disk auf Node %2, der nicht mehr existiert</translation>
    </message>
    <message>
        <source>%1 belongs to %2, not to a StatefulSet</source>
        <translation>%1 gehört zu %2, nicht zu einem StatefulSet</translation>
    </message>
    <message>
        <source>The volume is neither local nor hostPath</source>
        <translation>Das Volume ist weder local noch hostPath</translation>
    </message>
    <message>
        <source>Its driver %1 keeps the volume on one node</source>
        <translation>Sein Treiber %1 hält das Volume auf einem Node</translation>
    </message>
    <message>
        <source>Its driver %1 is not known to keep the volume on one node</source>
        <translation>Von seinem Treiber %1 ist nicht bekannt, dass er das Volume auf einem Node hält</translation>
    </message>
    <message>
        <source>You chose to give it up</source>
        <translation>Sie haben gewählt, ihn aufzugeben</translation>
    </message>
    <message>
        <source>Which disk to give up is your choice</source>
        <translation>Welche Disk aufgegeben wird, entscheiden Sie</translation>
    </message>
    <message>
        <source>The claim does not exist</source>
        <translation>Der Claim existiert nicht</translation>
    </message>
    <message>
        <source>It has no volume yet</source>
        <translation>Er hat noch kein Volume</translation>
    </message>
    <message>
        <source>Its volume does not exist</source>
        <translation>Sein Volume existiert nicht</translation>
    </message>
    <message>
        <source>It is bound to %1</source>
        <translation>Er ist an %1 gebunden</translation>
    </message>
    <message>
        <source>It names no StorageClass</source>
        <translation>Er nennt keine StorageClass</translation>
    </message>
    <message>
        <source>Its StorageClass %1 does not exist</source>
        <translation>Seine StorageClass %1 existiert nicht</translation>
    </message>
    <message>
        <source>Its StorageClass %1 binds at once, without waiting for the pod</source>
        <translation>Seine StorageClass %1 bindet sofort, ohne auf den Pod zu warten</translation>
    </message>
    <message>
        <source>Its StorageClass %1 binds only once the pod has a node</source>
        <translation>Seine StorageClass %1 bindet erst, wenn der Pod einen Node hat</translation>
    </message>
    <message>
        <source>gone</source>
        <translation>weg</translation>
    </message>
    <message>
        <source>occupied</source>
        <translation>belegt</translation>
    </message>
    <message>
        <source>not ready</source>
        <translation>nicht bereit</translation>
    </message>
    <message>
        <source>cordoned</source>
        <translation>gesperrt</translation>
    </message>
    <message>
        <source>mounts</source>
        <translation>mountet</translation>
    </message>
    <message>
        <source>bound to</source>
        <translation>gebunden an</translation>
    </message>
    <message>
        <source>runs</source>
        <translation>führt aus</translation>
    </message>
    <message>
        <source>waits for</source>
        <translation>wartet auf</translation>
    </message>
    <message>
        <source>a list whose items name no kind</source>
        <translation>eine Liste, deren Elemente kein kind nennen</translation>
    </message>
    <message>
        <source>it is not a Kubernetes object or list</source>
        <translation>es ist weder ein Kubernetes-Objekt noch eine Liste</translation>
    </message>
    <message>
        <source>%1 is malformed</source>
        <translation>%1 ist fehlerhaft</translation>
    </message>
    <message>
        <source>There is no Kubernetes object in %1. %2</source>
        <translation>%1 enthält kein Kubernetes-Objekt. %2</translation>
    </message>
    <message>
        <source>A broker&apos;s cache volume sits on another broker&apos;s node</source>
        <translation>Das Cache-Volume eines Brokers liegt auf dem Node eines anderen</translation>
    </message>
    <message>
        <source>Two StorageNodeSets share a ServiceAccount that one of them owns</source>
        <translation>Zwei StorageNodeSets teilen einen ServiceAccount, der einem von ihnen gehört</translation>
    </message>
    <message>
        <source>A node was deleted and took a pod&apos;s disks along</source>
        <translation>Ein Node wurde gelöscht und nahm die Disks eines Pods mit</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>ein Objekt</translation>
    </message>
    <message>
        <source>it is nested deeper than the limit of %1</source>
        <translation>die Verschachtelung ist tiefer als das Limit von %1</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MiB</source>
        <translation>%1 überschreitet das Limit von %2 MiB</translation>
    </message>
    <message>
        <source>Could not open %1: %2</source>
        <translation>%1 konnte nicht geöffnet werden: %2</translation>
    </message>
    <message>
        <source>%1 holds more than %2 files.</source>
        <translation>%1 enthält mehr als %2 Dateien.</translation>
    </message>
    <message>
        <source>%1 is truncated or damaged: %2</source>
        <translation>%1 ist abgeschnitten oder beschädigt: %2</translation>
    </message>
    <message>
        <source>%1 expands to more than %2 times its size.</source>
        <translation>%1 wächst beim Entpacken auf mehr als das %2-Fache.</translation>
    </message>
    <message>
        <source>it is not valid YAML, at line %1: %2</source>
        <translation>es ist kein gültiges YAML, in Zeile %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) with a stale token</source>
        <translation>
            <numerusform>%n Pod mit veraltetem Token</numerusform>
            <numerusform>%n Pods mit veraltetem Token</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The API server answers 401 to %n pod(s), because ServiceAccount %1 is gone.</source>
        <translation>
            <numerusform>Der API-Server antwortet %n Pod mit 401, weil ServiceAccount %1 nicht mehr existiert.</numerusform>
            <numerusform>Der API-Server antwortet %n Pods mit 401, weil ServiceAccount %1 nicht mehr existiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>has a new UID</source>
        <translation>hat eine neue UID</translation>
    </message>
    <message>
        <source>gets 401</source>
        <translation>erhält 401</translation>
    </message>
    <message>
        <source>stale token</source>
        <translation>veraltetes Token</translation>
    </message>
    <message>
        <source>Have the account recreated. Then restart the pods, or wait until their tokens are renewed.</source>
        <translation>Lassen Sie den Account neu erstellen. Starten Sie dann die Pods neu oder warten Sie, bis ihre Tokens erneuert sind.</translation>
    </message>
    <message>
        <source>Leaked binding</source>
        <translation>Verwaistes Binding</translation>
    </message>
    <message>
        <source>leaked</source>
        <translation>verwaist</translation>
    </message>
    <message>
        <source>%1 does not exist</source>
        <translation>%1 existiert nicht</translation>
    </message>
    <message>
        <source>named by</source>
        <translation>genannt von</translation>
    </message>
    <message>
        <source>%1 is stuck</source>
        <translation>%1 hängt</translation>
    </message>
    <message>
        <source>%1 is deadlocked</source>
        <translation>%1 steckt im Deadlock</translation>
    </message>
    <message>
        <source>Retained volumes</source>
        <translation>Aufbewahrte Volumes</translation>
    </message>
    <message>
        <source>had</source>
        <translation>hatte</translation>
    </message>
    <message>
        <source>What if I delete this?</source>
        <translation>Was, wenn ich das lösche?</translation>
    </message>
    <message numerus="yes">
        <source>This leaves out %n kind(s) that could not be read.</source>
        <translation>
            <numerusform>Dabei fehlt %n Typ, der nicht gelesen werden konnte.</numerusform>
            <numerusform>Dabei fehlen %n Typen, die nicht gelesen werden konnten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Shared %1</source>
        <translation>%1 geteilt</translation>
    </message>
    <message>
        <source>Dangling owner</source>
        <translation>Fehlender Besitzer</translation>
    </message>
    <message>
        <source>Invalid owner</source>
        <translation>Ungültiger Besitzer</translation>
    </message>
    <message>
        <source>out of reach</source>
        <translation>unerreichbar</translation>
    </message>
    <message>
        <source>owns</source>
        <translation>besitzt</translation>
    </message>
    <message>
        <source>Ownership</source>
        <translation>Besitz</translation>
    </message>
    <message>
        <source>%1 is shared</source>
        <translation>%1 wird geteilt</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s)</source>
        <translation>
            <numerusform>%n Pod</numerusform>
            <numerusform>%n Pods</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n object(s)</source>
        <translation>
            <numerusform>%n Objekt</numerusform>
            <numerusform>%n Objekte</numerusform>
        </translation>
    </message>
    <message>
        <source>stuck pods cannot be found</source>
        <translation>hängende Pods lassen sich nicht finden</translation>
    </message>
    <message>
        <source>%1 does not answer like a Kubernetes API server.</source>
        <translation>%1 antwortet nicht wie ein Kubernetes-API-Server.</translation>
    </message>
    <message>
        <source>Only namespace %1 was read (%2).</source>
        <translation>Nur Namespace %1 wurde gelesen (%2).</translation>
    </message>
    <message>
        <source>%1 did not answer with JSON. Is it a Kubernetes API server?</source>
        <translation>%1 hat nicht mit JSON geantwortet. Ist das ein Kubernetes-API-Server?</translation>
    </message>
    <message>
        <source>%1 is open read-only</source>
        <translation>%1 ist nur lesend geöffnet</translation>
    </message>
    <message>
        <source>%1 did not answer for %2</source>
        <translation>%1 hat %2 lang nicht geantwortet</translation>
    </message>
    <message>
        <source>Could not reach %1: %2</source>
        <translation>%1 ist nicht erreichbar: %2</translation>
    </message>
    <message>
        <source>The certificate of %1 is not trusted: %2</source>
        <translation>Das Zertifikat von %1 ist nicht vertrauenswürdig: %2</translation>
    </message>
    <message>
        <source>The cluster&apos;s certificate authority is not a PEM certificate.</source>
        <translation>Die CA des Clusters ist kein PEM-Zertifikat.</translation>
    </message>
    <message>
        <source>The client certificate is not a PEM certificate.</source>
        <translation>Das Client-Zertifikat ist kein PEM-Zertifikat.</translation>
    </message>
    <message>
        <source>The client key is missing, or is not an unencrypted RSA or EC key for its certificate.</source>
        <translation>Der Client-Schlüssel fehlt oder ist kein unverschlüsselter RSA- oder EC-Schlüssel zu seinem Zertifikat.</translation>
    </message>
    <message>
        <source>The token file %1 is empty.</source>
        <translation>Die Token-Datei %1 ist leer.</translation>
    </message>
    <message>
        <source>The login was cancelled.</source>
        <translation>Die Anmeldung wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The server also refused a fresh login (401 Unauthorized).</source>
        <translation>Der Server hat auch eine neue Anmeldung abgelehnt (401 Unauthorized).</translation>
    </message>
    <message>
        <source>the server of this API does not answer</source>
        <translation>der Server dieser API antwortet nicht</translation>
    </message>
    <message>
        <source>%1 did not list its API groups.</source>
        <translation>%1 hat seine API-Gruppen nicht aufgelistet.</translation>
    </message>
    <message>
        <source>The login plugin %1 needs a terminal (interactiveMode: Always). Run unknotctl in one.</source>
        <translation>Das Login-Plugin %1 braucht ein Terminal (interactiveMode: Always). Führen Sie unknotctl in einem Terminal aus.</translation>
    </message>
    <message>
        <source>The login plugin %1 is not installed, or not on PATH. %2</source>
        <translation>Das Login-Plugin %1 ist nicht installiert oder nicht im PATH. %2</translation>
    </message>
    <message>
        <source>The login plugin %1 did not answer with an ExecCredential of %2.</source>
        <translation>Das Login-Plugin %1 hat nicht mit einem ExecCredential der Version %2 geantwortet.</translation>
    </message>
    <message>
        <source>The login plugin %1 gave neither a token nor a certificate with its key.</source>
        <translation>Das Login-Plugin %1 lieferte weder ein Token noch ein Zertifikat mit Schlüssel.</translation>
    </message>
    <message>
        <source>The login plugin %1 gave an expirationTimestamp that is not a time.</source>
        <translation>Das Login-Plugin %1 lieferte einen expirationTimestamp, der keine Zeitangabe ist.</translation>
    </message>
    <message>
        <source>The login plugin %1 did not start: %2</source>
        <translation>Das Login-Plugin %1 ist nicht gestartet: %2</translation>
    </message>
    <message>
        <source>The login plugin %1 failed with exit code %2.</source>
        <translation>Das Login-Plugin %1 ist mit Exit-Code %2 fehlgeschlagen.</translation>
    </message>
    <message>
        <source>%1 defines the %2 &quot;%3&quot; twice.</source>
        <translation>%1 definiert %2 „%3“ doppelt.</translation>
    </message>
    <message>
        <source>%1 sets both %2 and %2-data. Keep one.</source>
        <translation>%1 setzt sowohl %2 als auch %2-data. Behalten Sie nur eines.</translation>
    </message>
    <message>
        <source>%1 sets both a certificate authority and insecure-skip-tls-verify. Keep one.</source>
        <translation>%1 setzt sowohl eine CA als auch insecure-skip-tls-verify. Behalten Sie nur eines.</translation>
    </message>
    <message>
        <source>The proxy-url in %1 is not a URL.</source>
        <translation>Die proxy-url in %1 ist keine URL.</translation>
    </message>
    <message>
        <source>The exec plugin in %1 has the apiVersion &quot;%2&quot;. Only client.authentication.k8s.io/v1 and v1beta1 exist.</source>
        <translation>Das exec-Plugin in %1 hat die apiVersion „%2“. Es gibt nur client.authentication.k8s.io/v1 und v1beta1.</translation>
    </message>
    <message>
        <source>The exec plugin in %1 needs a command, and an interactiveMode of Never, IfAvailable or Always.</source>
        <translation>Das exec-Plugin in %1 braucht ein command und als interactiveMode Never, IfAvailable oder Always.</translation>
    </message>
    <message>
        <source>%1 sets both a token and a username. Keep one.</source>
        <translation>%1 setzt sowohl ein Token als auch einen Benutzernamen. Behalten Sie nur eines.</translation>
    </message>
    <message>
        <source>%1 impersonates a UID, groups or extras, but no user.</source>
        <translation>%1 setzt für die Impersonation UID, Gruppen oder Extras, aber keinen Benutzer.</translation>
    </message>
    <message>
        <source>The cluster&apos;s server must be a URL such as https://api.example.com:6443.</source>
        <translation>Der Server des Clusters muss eine URL wie https://api.example.com:6443 sein.</translation>
    </message>
    <message>
        <source>%1 holds a %2, not a kubeconfig.</source>
        <translation>%1 enthält ein Objekt vom Typ %2, keine Kubeconfig.</translation>
    </message>
    <message>
        <source>There is no %1 &quot;%2&quot; in %3.</source>
        <translation>%1 „%2“ gibt es in %3 nicht.</translation>
    </message>
    <message>
        <source>still loading</source>
        <translation>lädt noch</translation>
    </message>
    <message>
        <source>The proxy %1 cannot be used: Qt speaks only to http:// and socks5:// proxies.</source>
        <translation>Der Proxy %1 ist nicht nutzbar: Qt unterstützt nur Proxys mit http:// und socks5://.</translation>
    </message>
    <message>
        <source>The server&apos;s answer for %1 cannot be used: %2</source>
        <translation>Die Antwort des Servers für %1 ist nicht nutzbar: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the name of an object or a namespace.</source>
        <translation>„%1“ kann nicht der Name eines Objekts oder Namespace sein.</translation>
    </message>
    <message>
        <source>The kubeconfig&apos;s value for the %1 header holds a line break or a control character.</source>
        <translation>Der Wert der Kubeconfig für den Header %1 enthält einen Zeilenumbruch oder ein Steuerzeichen.</translation>
    </message>
    <message>
        <source>With this version of Qt, %1 can have only one value.</source>
        <translation>Mit dieser Qt-Version kann %1 nur einen Wert haben.</translation>
    </message>
    <message>
        <source>%1: the server does not accept this context&apos;s credentials</source>
        <translation>%1: Der Server akzeptiert die Zugangsdaten dieses Kontexts nicht</translation>
    </message>
    <message>
        <source>%1 is not valid YAML, at line %2: %3</source>
        <translation>%1 ist kein gültiges YAML, in Zeile %2: %3</translation>
    </message>
    <message>
        <source>%1, line %2: &quot;%3&quot; must be %4.</source>
        <translation>%1, Zeile %2: „%3“ muss diese Form haben: %4.</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>der Inhalt ist leer</translation>
    </message>
    <message>
        <source>it is truncated or not JSON (%1)</source>
        <translation>der Inhalt ist abgeschnitten oder kein JSON (%1)</translation>
    </message>
    <message>
        <source>it is not a Kubernetes list</source>
        <translation>es ist keine Kubernetes-Liste</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a duration. Write it like 0s, 90s, 5m or 1h30m.</source>
        <translation>„%1“ ist keine Dauer. Schreiben Sie etwa 0s, 90s, 5m oder 1h30m.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 d</translation>
    </message>
    <message>
        <source>There is no %1.</source>
        <translation>%1 existiert nicht.</translation>
    </message>
    <message>
        <source>There is no %1 in namespace %2.</source>
        <translation>%1 existiert im Namespace %2 nicht.</translation>
    </message>
    <message>
        <source>Could not write %1: %2</source>
        <translation>%1 konnte nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>the field &quot;%1&quot; has the wrong type</source>
        <translation>das Feld „%1“ hat den falschen Typ</translation>
    </message>
    <message>
        <source>Ask for the right to get and list %1.</source>
        <translation>Beantragen Sie die Rechte get und list für %1.</translation>
    </message>
    <message>
        <source>Add %1 to the dump, or connect to the cluster.</source>
        <translation>Nehmen Sie %1 in den Dump auf oder verbinden Sie sich mit dem Cluster.</translation>
    </message>
    <message>
        <source>Try again when the API server answers.</source>
        <translation>Versuchen Sie es erneut, sobald der API-Server antwortet.</translation>
    </message>
    <message>
        <source>%1 has no UID, so it did not come from a cluster</source>
        <translation>%1 hat keine UID und stammt daher nicht aus einem Cluster</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in the selector is not a label requirement. Write it like app=db, tier!=cache or env in (prod,test).</source>
        <translation>„%1“ im Selektor ist keine Label-Bedingung. Schreiben Sie etwa app=db, tier!=cache oder env in (prod,test).</translation>
    </message>
    <message>
        <source>the source holds no %1</source>
        <translation>die Quelle enthält keine Objekte vom Typ %1</translation>
    </message>
    <message>
        <source>the source may not cover every namespace</source>
        <translation>die Quelle umfasst womöglich nicht jeden Namespace</translation>
    </message>
    <message>
        <source>the source holds no %1 of namespace %2</source>
        <translation>die Quelle enthält keine Objekte vom Typ %1 aus Namespace %2</translation>
    </message>
    <message>
        <source>Nothing of the kind &quot;%1&quot; was read.</source>
        <translation>Vom Typ „%1“ wurde nichts gelesen.</translation>
    </message>
    <message>
        <source>it is a snapshot in a format that this version of Unknot does not know</source>
        <translation>es ist ein Snapshot in einem Format, das diese Version von Unknot nicht kennt</translation>
    </message>
    <message>
        <source>%1 names the owner %2, which is gone</source>
        <translation>%1 nennt den Besitzer %2, der nicht mehr existiert</translation>
    </message>
    <message>
        <source>%1 names the owner %2, which is in another namespace</source>
        <translation>%1 nennt den Besitzer %2, der in einem anderen Namespace liegt</translation>
    </message>
    <message>
        <source>%1 is cluster-scoped, but names the namespaced owner %2</source>
        <translation>%1 ist clusterweit, nennt aber den Besitzer %2 aus einem Namespace</translation>
    </message>
    <message>
        <source>%1 survives, but loses %2</source>
        <translation>%1 bleibt bestehen, verliert aber %2</translation>
    </message>
    <message numerus="yes">
        <source>The cluster also removes %n object(s)</source>
        <translation>
            <numerusform>Der Cluster entfernt außerdem %n Objekt</numerusform>
            <numerusform>Der Cluster entfernt außerdem %n Objekte</numerusform>
        </translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>gelöscht</translation>
    </message>
    <message>
        <source>would break</source>
        <translation>würde beschädigt</translation>
    </message>
    <message>
        <source>uses</source>
        <translation>nutzt</translation>
    </message>
    <message>
        <source>grants</source>
        <translation>gewährt</translation>
    </message>
    <message>
        <source>Running pods would get 401 from the API server while they still look healthy. A new account of the same name does not help them, because their tokens are bound to the old UID.</source>
        <translation>Laufende Pods bekämen vom API-Server 401, obwohl sie noch gesund aussehen. Ein neuer Account gleichen Namens hilft ihnen nicht, weil ihre Tokens an die alte UID gebunden sind.</translation>
    </message>
    <message>
        <source>%1 is owned by %2</source>
        <translation>%1 gehört %2</translation>
    </message>
    <message>
        <source>Without %1 it has no owner left, so the garbage collector deletes it</source>
        <translation>Ohne %1 hat das Objekt keinen Besitzer mehr, also löscht es der Garbage Collector</translation>
    </message>
    <message>
        <source>Plan the unbind of its pod again.</source>
        <translation>Planen Sie den Unbind seines Pods neu.</translation>
    </message>
    <message>
        <source>No pod will ever ask for claim %1 again</source>
        <translation>Kein Pod wird Claim %1 je wieder anfordern</translation>
    </message>
    <message>
        <source>Volume %1 is still Available. After the next unbind, another pod of the group could bind it and start on the wrong data.</source>
        <translation>Volume %1 ist noch Available. Nach dem nächsten Unbind könnte ein anderer Pod der Gruppe es binden und mit den falschen Daten starten.</translation>
    </message>
    <message>
        <source>Namespace %1 has no StorageNodeSet.</source>
        <translation>Namespace %1 hat kein StorageNodeSet.</translation>
    </message>
    <message>
        <source>ClusterRole %1 is missing, so a new account would have no rights.</source>
        <translation>ClusterRole %1 fehlt, daher hätte ein neuer Account keine Rechte.</translation>
    </message>
    <message>
        <source>ClusterRole %1 exists</source>
        <translation>ClusterRole %1 existiert</translation>
    </message>
    <message>
        <source>its own</source>
        <translation>eigener</translation>
    </message>
    <message>
        <source>Give %1 an account that only it owns</source>
        <translation>%1 einen Account geben, der nur diesem Set gehört</translation>
    </message>
    <message>
        <source>%1 already exists and belongs to %2 %3 (UID %4).</source>
        <translation>%1 existiert bereits und gehört zu %2 %3 (UID %4).</translation>
    </message>
    <message>
        <source>%1 already exists with other subjects or another role.</source>
        <translation>%1 existiert bereits mit anderen Subjects oder einer anderen Rolle.</translation>
    </message>
    <message>
        <source>Grant that account the shared role</source>
        <translation>Diesem Account die gemeinsame Rolle gewähren</translation>
    </message>
    <message>
        <source>Nothing is left to change in namespace %1.</source>
        <translation>Im Namespace %1 ist nichts mehr zu ändern.</translation>
    </message>
    <message numerus="yes">
        <source>Give each StorageNodeSet of namespace %1 an account of its own. This restarts %n pod(s).</source>
        <translation>
            <numerusform>Jedem StorageNodeSet im Namespace %1 einen eigenen Account geben. Dabei startet %n Pod neu.</numerusform>
            <numerusform>Jedem StorageNodeSet im Namespace %1 einen eigenen Account geben. Dabei starten %n Pods neu.</numerusform>
        </translation>
    </message>
    <message>
        <source>These pods of %1 restart in a rolling update: %2.</source>
        <translation>Diese Pods von %1 starten per Rolling Update neu: %2.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>the step &quot;%1&quot; is no longer needed</source>
        <translation>der Schritt „%1“ ist nicht mehr nötig</translation>
    </message>
    <message>
        <source>the step &quot;%1&quot; is new</source>
        <translation>der Schritt „%1“ ist neu</translation>
    </message>
    <message>
        <source>the steps differ in number or order</source>
        <translation>Anzahl oder Reihenfolge der Schritte weicht ab</translation>
    </message>
    <message>
        <source>%1 holds a refusal, not a plan.</source>
        <translation>%1 enthält eine Ablehnung, keinen Plan.</translation>
    </message>
    <message>
        <source>%1 is not a plan of Unknot&apos;s.</source>
        <translation>%1 ist kein Plan von Unknot.</translation>
    </message>
    <message>
        <source>%1 is in a plan format that this version of Unknot does not know.</source>
        <translation>%1 hat ein Planformat, das diese Version von Unknot nicht kennt.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>%1 was %2 and is now %3</source>
        <translation>%1 war %2 und ist jetzt %3</translation>
    </message>
    <message>
        <source>the warning %1 is new (%2)</source>
        <translation>die Warnung %1 ist neu (%2)</translation>
    </message>
    <message>
        <source>%1 is skipped: it has no controller that would replace it.</source>
        <translation>%1 wird übersprungen: Kein Controller würde ihn ersetzen.</translation>
    </message>
    <message>
        <source>Evict the pod, and wait until its replacement is Ready</source>
        <translation>Den Pod per Eviction entfernen und warten, bis sein Nachfolger Ready ist</translation>
    </message>
    <message>
        <source>replaced</source>
        <translation>ersetzt</translation>
    </message>
    <message>
        <source>fresh token</source>
        <translation>frisches Token</translation>
    </message>
    <message>
        <source>No pod of namespace %1 is left to restart.</source>
        <translation>Im Namespace %1 ist kein Pod mehr neu zu starten.</translation>
    </message>
    <message>
        <source>%1 is not a retained volume that %2 can get back.</source>
        <translation>%1 ist kein aufbewahrtes Volume, das %2 zurückbekommen kann.</translation>
    </message>
    <message>
        <source>old data, retained</source>
        <translation>alte Daten, aufbewahrt</translation>
    </message>
    <message>
        <source>old data</source>
        <translation>alte Daten</translation>
    </message>
    <message>
        <source>Reserve the old volume for the next claim of this name</source>
        <translation>Das alte Volume für den nächsten Claim dieses Namens reservieren</translation>
    </message>
    <message>
        <source>newer data, retained</source>
        <translation>neuere Daten, aufbewahrt</translation>
    </message>
    <message>
        <source>Node %1 has the old disks and can take %2</source>
        <translation>Node %1 hat die alten Disks und kann %2 aufnehmen</translation>
    </message>
    <message>
        <source>Restart the pod on its old disks</source>
        <translation>Den Pod mit seinen alten Disks neu starten</translation>
    </message>
    <message>
        <source>Delete %1 with %2, and spare %3.</source>
        <translation>%1 und %2 löschen, %3 verschonen.</translation>
    </message>
    <message numerus="yes">
        <source>%n direct dependent(s)</source>
        <translation>
            <numerusform>%n direkt abhängiges Objekt</numerusform>
            <numerusform>%n direkt abhängige Objekte</numerusform>
        </translation>
    </message>
    <message>
        <source>spared</source>
        <translation>verschont</translation>
    </message>
    <message>
        <source>The finalizers of %1 will run (%2). They can delete anything, spared or not.</source>
        <translation>Die Finalizer von %1 werden ausgeführt (%2). Sie können alles löschen, ob verschont oder nicht.</translation>
    </message>
    <message>
        <source>%1 uses %2 itself, and will lose it.</source>
        <translation>%1 nutzt %2 selbst und wird dieses Objekt verlieren.</translation>
    </message>
    <message>
        <source>Delete what only the owner needed</source>
        <translation>Löschen, was nur der Besitzer brauchte</translation>
    </message>
    <message>
        <source>%1 is a disk</source>
        <translation>%1 ist eine Disk</translation>
    </message>
    <message>
        <source>%1 may hold disks</source>
        <translation>%1 kann Disks enthalten</translation>
    </message>
    <message>
        <source>%1 still uses %2</source>
        <translation>%1 nutzt %2 noch</translation>
    </message>
    <message>
        <source>%1 is spared: %2</source>
        <translation>%1 bleibt verschont: %2</translation>
    </message>
    <message>
        <source>%1 %2 owns it too</source>
        <translation>%1 %2 ist ebenfalls Besitzer</translation>
    </message>
    <message>
        <source>StatefulSet %1 would not recreate %2 while %3 is not Ready</source>
        <translation>StatefulSet %1 würde %2 nicht neu erstellen, solange %3 nicht Ready ist</translation>
    </message>
    <message>
        <source>Get %1 running first.</source>
        <translation>Bringen Sie zuerst %1 zum Laufen.</translation>
    </message>
    <message>
        <source>StatefulSet %1 will recreate the pod and its claims</source>
        <translation>StatefulSet %1 wird den Pod und seine Claims neu erstellen</translation>
    </message>
    <message>
        <source>Let any claim bind this volume again</source>
        <translation>Dieses Volume wieder für beliebige Claims freigeben</translation>
    </message>
    <message>
        <source>can start</source>
        <translation>kann starten</translation>
    </message>
    <message>
        <source>new and empty</source>
        <translation>neu und leer</translation>
    </message>
    <message>
        <source>not touched</source>
        <translation>unberührt</translation>
    </message>
    <message>
        <source>Finish the interrupted unbind of %1. No further claim is deleted.</source>
        <translation>Den unterbrochenen Unbind von %1 abschließen. Kein weiterer Claim wird gelöscht.</translation>
    </message>
    <message>
        <source>Not touched: %1.</source>
        <translation>Unberührt: %1.</translation>
    </message>
    <message>
        <source>StatefulSet %1 is gone or being deleted</source>
        <translation>StatefulSet %1 existiert nicht mehr oder wird gerade gelöscht</translation>
    </message>
    <message>
        <source>StatefulSet %1 has no template from which to recreate claim %2</source>
        <translation>StatefulSet %1 hat kein Template, um Claim %2 neu zu erstellen</translation>
    </message>
    <message>
        <source>%1 seems to manage volume %2. It may undo Retain, and the data would be destroyed.</source>
        <translation>%1 scheint Volume %2 zu verwalten und könnte Retain zurücknehmen. Dann würden die Daten vernichtet.</translation>
    </message>
    <message>
        <source>%1 needs more than a new disk. %2</source>
        <translation>%1 braucht mehr als eine neue Disk. %2</translation>
    </message>
    <message>
        <source>This imported kubeconfig wants to run the program %1.</source>
        <translation>Diese importierte Kubeconfig will das Programm %1 ausführen.</translation>
    </message>
    <message>
        <source>There is no saved cluster &quot;%1&quot;.</source>
        <translation>Es gibt keinen gespeicherten Cluster „%1“.</translation>
    </message>
    <message>
        <source>The cluster needs a name.</source>
        <translation>Der Cluster braucht einen Namen.</translation>
    </message>
    <message>
        <source>A token is only sent to an https:// server.</source>
        <translation>Ein Token wird nur an Server mit https:// gesendet.</translation>
    </message>
    <message>
        <source>%1 holds no PEM certificate.</source>
        <translation>%1 enthält kein PEM-Zertifikat.</translation>
    </message>
    <message>
        <source>The keychain holds no token for %1.</source>
        <translation>Der Schlüsselbund enthält kein Token für %1.</translation>
    </message>
    <message>
        <source>No keychain is available (%1).</source>
        <translation>Kein Schlüsselbund verfügbar (%1).</translation>
    </message>
    <message>
        <source>The settings in %1 cannot be read. Repair or remove that file.</source>
        <translation>Die Einstellungen in %1 sind nicht lesbar. Reparieren oder entfernen Sie die Datei.</translation>
    </message>
    <message>
        <source>The settings in %1 are from a newer Unknot.</source>
        <translation>Die Einstellungen in %1 stammen von einem neueren Unknot.</translation>
    </message>
    <message>
        <source>The settings could not be written to %1.</source>
        <translation>Die Einstellungen konnten nicht in %1 geschrieben werden.</translation>
    </message>
    <message>
        <source>Graphviz failed: %1</source>
        <translation>Graphviz ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>Proof:</source>
        <translation>Beweis:</translation>
    </message>
    <message>
        <source>Warnings:</source>
        <translation>Warnungen:</translation>
    </message>
    <message>
        <source>%1 (must be accepted): %2</source>
        <translation>%1 (muss akzeptiert werden): %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>Behebung: %1</translation>
    </message>
    <message>
        <source>Not read:</source>
        <translation>Nicht gelesen:</translation>
    </message>
    <message>
        <source>Steps:</source>
        <translation>Schritte:</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Erledigt</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Reverted</source>
        <translation>Zurückgesetzt</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>Timeout</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>%1: remove %2</source>
        <translation>%1: %2 entfernen</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1: %2 → %3</translation>
    </message>
    <message>
        <source>Unknot sees no obstacle</source>
        <translation>Unknot sieht kein Hindernis</translation>
    </message>
    <message>
        <source>%1 could not be read, so %2: %3</source>
        <translation>Lesen von %1 fehlgeschlagen (Folge: %2): %3</translation>
    </message>
    <message>
        <source>No findings. %1</source>
        <translation>Keine Befunde. %1</translation>
    </message>
    <message>
        <source>Why: %1</source>
        <translation>Grund: %1</translation>
    </message>
    <message>
        <source>Deadlock:</source>
        <translation>Deadlock:</translation>
    </message>
    <message>
        <source>%1 waits for %2</source>
        <translation>%1 wartet auf %2</translation>
    </message>
    <message>
        <source>Node by node:</source>
        <translation>Node für Node:</translation>
    </message>
    <message>
        <source>Refused (%1). %2</source>
        <translation>Abgelehnt (%1). %2</translation>
    </message>
    <message>
        <source>You cannot apply this. You lack the right to:</source>
        <translation>Sie können dies nicht anwenden. Ihnen fehlt die Berechtigung für:</translation>
    </message>
    <message>
        <source>Cluster: %1</source>
        <translation>Cluster: %1</translation>
    </message>
    <message>
        <source>This plan was made from a file, so it cannot be applied.</source>
        <translation>Dieser Plan wurde aus einer Datei erstellt und lässt sich daher nicht anwenden.</translation>
    </message>
    <message>
        <source>Digest: %1</source>
        <translation>Digest: %1</translation>
    </message>
    <message>
        <source>Saved diagnosis</source>
        <translation>Gespeicherte Diagnose</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Nicht abgeschlossen</translation>
    </message>
    <message>
        <source>Any outcome</source>
        <translation>Alle Ergebnisse</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>Gesamter Zeitraum</translation>
    </message>
    <message numerus="yes">
        <source>Last %n day(s)</source>
        <translation>
            <numerusform>%n Tag zurück</numerusform>
            <numerusform>Letzte %n Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>No records. Every fix, refusal and saved diagnosis will be listed here.</source>
        <translation>Keine Einträge. Hier erscheint jede Behebung, Ablehnung und gespeicherte Diagnose.</translation>
    </message>
    <message>
        <source>exempted</source>
        <translation>ausgenommen</translation>
    </message>
    <message>
        <source>Search by cluster, name, user or ticket</source>
        <translation>Nach Cluster, Name, Benutzer oder Ticket suchen</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Zeitraum</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Einträge</translation>
    </message>
    <message>
        <source>Stuck for %1 before the fix. Its timeline, in seconds:</source>
        <translation>Hing vor der Behebung %1 lang. Ihr Verlauf in Sekunden:</translation>
    </message>
    <message>
        <source>The fix&apos;s timeline, in seconds:</source>
        <translation>Verlauf der Behebung in Sekunden:</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Save the report…</source>
        <translation>Bericht speichern…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>… and %1 more</source>
        <translation>… und %1 weitere</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>In Arbeit</translation>
    </message>
    <message>
        <source>Reason or ticket, for the audit trail (optional)</source>
        <translation>Begründung oder Ticket für das Audit-Protokoll (optional)</translation>
    </message>
    <message>
        <source>The name to type</source>
        <translation>Der einzugebende Name</translation>
    </message>
    <message>
        <source>There is nothing to do.</source>
        <translation>Es gibt nichts zu tun.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Bestätigen</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Weiter: %1</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Continue to the confirmation…</source>
        <translation>Zur Bestätigung…</translation>
    </message>
    <message>
        <source>Apply the fix</source>
        <translation>Behebung anwenden</translation>
    </message>
    <message>
        <source>Preview again</source>
        <translation>Neue Vorschau</translation>
    </message>
    <message>
        <source>Copy the kubectl commands</source>
        <translation>kubectl-Befehle kopieren</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Before and after</source>
        <translation>Vorher und nachher</translation>
    </message>
    <message>
        <source>Proof</source>
        <translation>Beweis</translation>
    </message>
    <message>
        <source>Preparing the preview. This changes nothing.</source>
        <translation>Die Vorschau wird erstellt. Dabei ändert sich nichts.</translation>
    </message>
    <message>
        <source>There is no plan. Nothing was changed.</source>
        <translation>Es gibt keinen Plan. Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>%1 (fewest restarts)</source>
        <translation>%1 (wenigste Neustarts)</translation>
    </message>
    <message>
        <source>folded</source>
        <translation>eingeklappt</translation>
    </message>
    <message>
        <source>Double-click to unfold</source>
        <translation>Zum Ausklappen doppelklicken</translation>
    </message>
    <message>
        <source>would lose it</source>
        <translation>würde es verlieren</translation>
    </message>
    <message>
        <source>deadlock</source>
        <translation>Deadlock</translation>
    </message>
    <message>
        <source>evidence</source>
        <translation>Beleg</translation>
    </message>
    <message>
        <source>Find in the graph</source>
        <translation>Im Graphen suchen</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Copy the selected name</source>
        <translation>Ausgewählten Namen kopieren</translation>
    </message>
    <message>
        <source>Show only its neighbours</source>
        <translation>Nur Nachbarn zeigen</translation>
    </message>
    <message>
        <source>Unfold it</source>
        <translation>Ausklappen</translation>
    </message>
    <message>
        <source>Show the whole graph, folded</source>
        <translation>Ganzen Graphen eingeklappt zeigen</translation>
    </message>
    <message>
        <source>Zoom in (+)</source>
        <translation>Vergrößern (+)</translation>
    </message>
    <message>
        <source>Zoom out (-)</source>
        <translation>Verkleinern (-)</translation>
    </message>
    <message>
        <source>Save as SVG or PNG…</source>
        <translation>Als SVG oder PNG speichern…</translation>
    </message>
    <message>
        <source>The graph as a list</source>
        <translation>Der Graph als Liste</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Audit</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>Open a dump…</source>
        <translation>Dump öffnen…</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>Ordner öffnen…</translation>
    </message>
    <message>
        <source>Open and verify a report…</source>
        <translation>Bericht öffnen und prüfen…</translation>
    </message>
    <message>
        <source>Save a snapshot…</source>
        <translation>Snapshot speichern…</translation>
    </message>
    <message>
        <source>Add a cluster…</source>
        <translation>Cluster hinzufügen…</translation>
    </message>
    <message>
        <source>Import a kubeconfig…</source>
        <translation>Kubeconfig importieren…</translation>
    </message>
    <message>
        <source>Close the tab</source>
        <translation>Tab schließen</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>Preview the fix…</source>
        <translation>Vorschau der Behebung…</translation>
    </message>
    <message>
        <source>What if I delete…</source>
        <translation>Löschen simulieren…</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Open a cluster or a file first.</source>
        <translation>Öffnen Sie zuerst einen Cluster oder eine Datei.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; on %2 was interrupted (record %3).</source>
        <translation>„%1“ auf %2 wurde unterbrochen (Eintrag %3).</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>So lassen</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Extended rules</source>
        <translation>Erweiterte Regeln</translation>
    </message>
    <message>
        <source>Free old volumes (deprecated)</source>
        <translation>Alte Volumes freigeben (veraltet)</translation>
    </message>
    <message>
        <source>Production</source>
        <translation>Produktion</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>Nur lesend</translation>
    </message>
    <message>
        <source>Selector</source>
        <translation>Selektor</translation>
    </message>
    <message>
        <source>All pods</source>
        <translation>Alle Pods</translation>
    </message>
    <message>
        <source>All namespaces</source>
        <translation>Alle Namespaces</translation>
    </message>
    <message>
        <source>Stuck pod</source>
        <translation>Hängender Pod</translation>
    </message>
    <message>
        <source>Stale token</source>
        <translation>Veraltetes Token</translation>
    </message>
    <message>
        <source>Shared object</source>
        <translation>Geteiltes Objekt</translation>
    </message>
    <message>
        <source>No findings.</source>
        <translation>Keine Befunde.</translation>
    </message>
    <message>
        <source>No findings in what could be read.</source>
        <translation>Keine Befunde in dem, was lesbar war.</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s)</source>
        <translation>
            <numerusform>%n Befund</numerusform>
            <numerusform>%n Befunde</numerusform>
        </translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>%1 wird gespeichert…</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>Namespace</translation>
    </message>
    <message>
        <source>Not loaded</source>
        <translation>Nicht geladen</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbindungsaufbau…</translation>
    </message>
    <message>
        <source>only %1</source>
        <translation>nur %1</translation>
    </message>
    <message>
        <source>Logging in. %1</source>
        <translation>Anmeldung läuft. %1</translation>
    </message>
    <message>
        <source>Log in again</source>
        <translation>Neu anmelden</translation>
    </message>
    <message>
        <source>Some kinds cannot be watched, and are only listed from time to time: %1</source>
        <translation>Für manche Typen ist kein Watch möglich, sie werden nur ab und zu abgefragt: %1</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>The token is empty.</source>
        <translation>Das Token ist leer.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Certificate authority</source>
        <translation>Zertifizierungsstelle</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>The token goes into the system&apos;s keychain, and never into a file.</source>
        <translation>Das Token kommt in den Schlüsselbund des Systems, nie in eine Datei.</translation>
    </message>
    <message>
        <source>Add a cluster</source>
        <translation>Cluster hinzufügen</translation>
    </message>
    <message>
        <source>%1 The token is kept in memory only.</source>
        <translation>%1 Das Token bleibt nur im Arbeitsspeicher.</translation>
    </message>
    <message>
        <source>%1 Allow it only if you trust that file. The command is: %2</source>
        <translation>%1 Erlauben Sie das nur, wenn Sie der Datei vertrauen. Der Befehl lautet: %2</translation>
    </message>
    <message>
        <source>Reconnect</source>
        <translation>Neu verbinden</translation>
    </message>
    <message>
        <source>Example incidents</source>
        <translation>Beispielvorfälle</translation>
    </message>
    <message>
        <source>Open a cluster to see what is stuck, why, and what a fix would cost.</source>
        <translation>Öffnen Sie einen Cluster, um zu sehen, was hängt, warum, und was eine Behebung kosten würde.</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>or drop files and folders here</source>
        <translation>oder Dateien und Ordner hier ablegen</translation>
    </message>
    <message>
        <source>current</source>
        <translation>aktuell</translation>
    </message>
    <message>
        <source>imported</source>
        <translation>importiert</translation>
    </message>
    <message>
        <source>No kubeconfig context was found. Add a cluster, open a dump, or try an example incident.</source>
        <translation>Kein Kubeconfig-Kontext gefunden. Fügen Sie einen Cluster hinzu, öffnen Sie einen Dump oder probieren Sie einen Beispielvorfall.</translation>
    </message>
    <message>
        <source>Import a kubeconfig</source>
        <translation>Kubeconfig importieren</translation>
    </message>
    <message>
        <source>%1 holds no context.</source>
        <translation>%1 enthält keinen Kontext.</translation>
    </message>
    <message>
        <source>Search the contexts</source>
        <translation>Kontexte durchsuchen</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Belege</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Events</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Nodes</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>nicht gesetzt</translation>
    </message>
    <message>
        <source>Select a line of the proof or a box of the graph, to see what it rests on.</source>
        <translation>Wählen Sie eine Zeile des Beweises oder einen Kasten im Graphen, um die Belege dazu zu sehen.</translation>
    </message>
    <message>
        <source>Select an object that exists.</source>
        <translation>Wählen Sie ein Objekt, das existiert.</translation>
    </message>
    <message>
        <source>Only the fields that Unknot reads</source>
        <translation>Nur die Felder, die Unknot liest</translation>
    </message>
    <message>
        <source>Events need a live cluster.</source>
        <translation>Events gibt es nur im Live-Cluster.</translation>
    </message>
    <message>
        <source>It has no Events.</source>
        <translation>Es hat keine Events.</translation>
    </message>
    <message>
        <source>Save to audit trail</source>
        <translation>Protokollieren</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>Als Text kopieren</translation>
    </message>
    <message>
        <source>About Unknot</source>
        <translation>Über Unknot</translation>
    </message>
    <message>
        <source>It uses Qt %1 with Qt Charts, so this program is under the GNU GPL, version 3. The German text is model-translated.</source>
        <translation>Es nutzt Qt %1 mit Qt Charts, daher steht dieses Programm unter der GNU GPL, Version 3. Der deutsche Text wurde von einem Modell übersetzt.</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>The system&apos;s colours</source>
        <translation>Systemfarben</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>The system&apos;s language</source>
        <translation>Systemsprache</translation>
    </message>
    <message>
        <source>The language changes at the next start.</source>
        <translation>Die Sprache ändert sich beim nächsten Start.</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>line %1 holds something that is not a Kubernetes object</source>
        <translation>Zeile %1 enthält etwas, das kein Kubernetes-Objekt ist</translation>
    </message>
    <message>
        <source>Type &quot;%1&quot; to apply this on %2:</source>
        <translation>Geben Sie &quot;%1&quot; ein, um dies auf %2 anzuwenden:</translation>
    </message>
    <message>
        <source>all pods of %1 are available on their new account</source>
        <translation>alle Pods von %1 sind mit ihrem neuen Account verfügbar</translation>
    </message>
    <message>
        <source>RBAC allows it, and the server&apos;s dry run passed.</source>
        <translation>RBAC erlaubt es, und der Probelauf des Servers war erfolgreich.</translation>
    </message>
    <message>
        <source>An annotation lets anybody stop all unbinds, for example during maintenance.</source>
        <translation>Mit einer Annotation kann jeder alle Unbinds anhalten, etwa während einer Wartung.</translation>
    </message>
    <message>
        <source>no pod could bind a freed volume by mistake</source>
        <translation>kein Pod könnte versehentlich ein freigegebenes Volume binden</translation>
    </message>
    <message>
        <source>a pod could bind a freed volume by mistake</source>
        <translation>ein Pod könnte versehentlich ein freigegebenes Volume binden</translation>
    </message>
    <message>
        <source>has no node</source>
        <translation>hat keinen Node</translation>
    </message>
    <message>
        <source>the fix</source>
        <translation>die Behebung</translation>
    </message>
    <message>
        <source>need not wait</source>
        <translation>muss nicht warten</translation>
    </message>
    <message>
        <source>Deleting %1 would also delete %2, which %3 %4 still needs.</source>
        <translation>Das Löschen von %1 würde auch %2 löschen, obwohl %3 %4 dieses Objekt noch braucht.</translation>
    </message>
    <message>
        <source>%1 keeps the present account (%2), and the pods of that set are left alone.</source>
        <translation>%1 behält den bisherigen Account (%2), und die Pods dieses Sets bleiben unberührt.</translation>
    </message>
    <message>
        <source>Delete the claim, so that the StatefulSet makes an empty one</source>
        <translation>Den Claim löschen, damit das StatefulSet einen leeren anlegt</translation>
    </message>
    <message>
        <source>Delete the pod, unless it has found a node by then</source>
        <translation>Den Pod löschen, falls er bis dahin keinen Node gefunden hat</translation>
    </message>
    <message>
        <source>The set that keeps the present account</source>
        <translation>Set, das den bisherigen Account behält</translation>
    </message>
    <message>
        <source>Annotations, to resume or undo it</source>
        <translation>Annotationen zum Fortsetzen oder Zurücknehmen</translation>
    </message>
    <message>
        <source>Looking changes nothing. A fix runs only after you have previewed it and typed its target&apos;s name.</source>
        <translation>Ansehen ändert nichts. Eine Behebung läuft erst nach der Vorschau und nachdem Sie den Namen ihres Ziels eingegeben haben.</translation>
    </message>
    <message>
        <source>somebody is deleting volume %1</source>
        <translation>jemand löscht gerade Volume %1</translation>
    </message>
    <message>
        <source>%1 has its old volumes back, but its newer data may not be safe.</source>
        <translation>%1 hat seine alten Volumes zurück, aber die neueren Daten sind womöglich nicht sicher.</translation>
    </message>
    <message>
        <source>Stopped before deleting %1: %2.</source>
        <translation>Vor dem Löschen von %1 angehalten: %2.</translation>
    </message>
    <message>
        <source>the pod was replaced</source>
        <translation>der Pod wurde ersetzt</translation>
    </message>
    <message>
        <source>volume %1 is no longer reserved for claim %2</source>
        <translation>Volume %1 ist nicht mehr für Claim %2 reserviert</translation>
    </message>
    <message>
        <source>Volume %1 could not be checked (%2).</source>
        <translation>Volume %1 konnte nicht geprüft werden (%2).</translation>
    </message>
    <message>
        <source>Something else deleted %1 first, so its dependents were not spared.</source>
        <translation>%1 wurde zuvor von anderer Seite gelöscht, daher wurden die abhängigen Objekte nicht verschont.</translation>
    </message>
    <message>
        <source>%1 is not a JSON object.</source>
        <translation>%1 ist kein JSON-Objekt.</translation>
    </message>
    <message>
        <source>Each application needs &quot;selectors&quot;, and &quot;advice&quot; with an &quot;en&quot; text.</source>
        <translation>Jede Anwendung braucht &quot;selectors&quot; und &quot;advice&quot; mit einem Text für &quot;en&quot;.</translation>
    </message>
    <message>
        <source>That deletion cannot be taken back. Save the volume&apos;s YAML and set Retain, then delete the claim by hand.</source>
        <translation>Diese Löschung lässt sich nicht zurücknehmen. Sichern Sie das YAML des Volumes, setzen Sie Retain und löschen Sie den Claim dann von Hand.</translation>
    </message>
    <message>
        <source>%1 also mounts claim %2, which would stay Terminating</source>
        <translation>Auch %1 bindet Claim %2 ein, der deshalb in Terminating bliebe</translation>
    </message>
    <message>
        <source>Let that pod finish its work, and delete it first.</source>
        <translation>Lassen Sie diesen Pod seine Arbeit beenden und löschen Sie ihn zuerst.</translation>
    </message>
    <message>
        <source>%1 is not JSON (%2 at byte %3).</source>
        <translation>%1 ist kein JSON (%2 bei Byte %3).</translation>
    </message>
    <message>
        <source>Save a plan with -o json.</source>
        <translation>Speichern Sie einen Plan mit -o json.</translation>
    </message>
    <message>
        <source>No other replica is Ready, so this disk may hold the only copy of its data.</source>
        <translation>Kein anderes Replikat ist Ready, daher enthält diese Disk womöglich die einzige Kopie seiner Daten.</translation>
    </message>
    <message>
        <source>This imported kubeconfig wants to send the content of %1 to %2.</source>
        <translation>Diese importierte Kubeconfig will den Inhalt von %1 an %2 senden.</translation>
    </message>
    <message>
        <source>There is no graph to save.</source>
        <translation>Es gibt keinen Graphen zum Speichern.</translation>
    </message>
    <message>
        <source>The graph is too big for a PNG. Save it as SVG.</source>
        <translation>Der Graph ist zu groß für ein PNG. Speichern Sie ihn als SVG.</translation>
    </message>
    <message>
        <source>A fix is running. Wait for its result, or cancel it, and then close.</source>
        <translation>Eine Behebung läuft. Warten Sie auf ihr Ergebnis oder brechen Sie sie ab, und schließen Sie danach.</translation>
    </message>
    <message>
        <source>Cancel the fix</source>
        <translation>Behebung abbrechen</translation>
    </message>
    <message>
        <source>No context &quot;%1&quot; leads to %2 any more.</source>
        <translation>Kein Kontext „%1“ führt mehr zu %2.</translation>
    </message>
    <message>
        <source>%1 Allow it only if you trust that file.</source>
        <translation>%1 Erlauben Sie das nur, wenn Sie dieser Datei vertrauen.</translation>
    </message>
    <message>
        <source>Allow it</source>
        <translation>Erlauben</translation>
    </message>
    <message>
        <source>the file lacks fields of %1 that this version of Unknot reads</source>
        <translation>der Datei fehlen Felder von %1, die diese Version von Unknot liest</translation>
    </message>
    <message>
        <source>only a live cluster can be asked</source>
        <translation>nur ein laufender Cluster kann gefragt werden</translation>
    </message>
    <message>
        <source>Taking the Lease</source>
        <translation>Lease belegen</translation>
    </message>
    <message>
        <source>Cleaning up</source>
        <translation>Aufräumen</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>What the %2s of namespace %1 own and use.</source>
        <translation>Was die %2s des Namespace %1 besitzen und nutzen.</translation>
    </message>
    <message>
        <source>Rollout</source>
        <translation>Rollout</translation>
    </message>
    <message>
        <source>Checking the role</source>
        <translation>Rolle prüfen</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Beobachten</translation>
    </message>
    <message>
        <source>It was made under rule set %1, which only a newer Unknot knows.</source>
        <translation>Er entstand unter Regelsatz %1, den nur ein neueres Unknot kennt.</translation>
    </message>
    <message>
        <source>%1 The evidence has no answer to: %2.</source>
        <translation>%1 Die Belege enthalten keine Antwort auf: %2.</translation>
    </message>
    <message>
        <source>The verdict is &quot;%1&quot;, but the evidence gives &quot;%2&quot; under rule set %3.</source>
        <translation>Das Urteil lautet „%1“, doch die Belege ergeben unter Regelsatz %3 „%2“.</translation>
    </message>
    <message>
        <source>Not verified.</source>
        <translation>Nicht geprüft.</translation>
    </message>
    <message>
        <source>The update strategy of %1 stays OnDelete, so that no pod restarts. Plan the migration again to finish it.</source>
        <translation>Die Update-Strategie von %1 bleibt OnDelete, damit kein Pod neu startet. Planen Sie die Migration erneut, um sie abzuschließen.</translation>
    </message>
    <message>
        <source>Once volume %1 is freed, any claim may bind it and overwrite its data. Do not count on restoring it.</source>
        <translation>Sobald Volume %1 freigegeben ist, kann jeder Claim es binden und seine Daten überschreiben. Verlassen Sie sich nicht auf eine Wiederherstellung.</translation>
    </message>
    <message>
        <source>old data, free for any claim</source>
        <translation>alte Daten, frei für jeden Claim</translation>
    </message>
    <message>
        <source>%1 is on node %2, and its claims are bound. Check which volumes they got.</source>
        <translation>%1 ist auf Node %2, und seine Claims sind gebunden. Prüfen Sie, welche Volumes sie erhalten haben.</translation>
    </message>
    <message>
        <source>Internal error: %1</source>
        <translation>Interner Fehler: %1</translation>
    </message>
    <message>
        <source>Log each request and step to standard error, without credentials.</source>
        <translation>Jede Anfrage und jeden Schritt auf der Standardfehlerausgabe protokollieren, ohne Zugangsdaten.</translation>
    </message>
    <message>
        <source>Claim %1 has a volume</source>
        <translation>Claim %1 hat ein Volume</translation>
    </message>
    <message>
        <source>%1 is being deleted</source>
        <translation>%1 wird gelöscht</translation>
    </message>
    <message>
        <source>Claim %1 has no volume, and so no data</source>
        <translation>Claim %1 hat kein Volume und damit keine Daten</translation>
    </message>
    <message>
        <source>No node is selected for claim %1</source>
        <translation>Für Claim %1 ist kein Node ausgewählt</translation>
    </message>
    <message>
        <source>The selected node %1 still exists</source>
        <translation>Der ausgewählte Node %1 existiert noch</translation>
    </message>
    <message>
        <source>The selected node %1 is gone</source>
        <translation>Der ausgewählte Node %1 ist weg</translation>
    </message>
    <message>
        <source>Volume %1 is reserved for claim %2</source>
        <translation>Volume %1 ist für Claim %2 reserviert</translation>
    </message>
    <message>
        <source>Let the scheduler select a node again</source>
        <translation>Den Scheduler erneut einen Node auswählen lassen</translation>
    </message>
    <message>
        <source>Claim %1 waits for a disk on node %2, which is gone.</source>
        <translation>Claim %1 wartet auf eine Disk auf Node %2, der weg ist.</translation>
    </message>
    <message>
        <source>free to bind</source>
        <translation>kann sich binden</translation>
    </message>
    <message>
        <source>Preview a new node for an unbound claim whose selected node is gone</source>
        <translation>Vorschau: neuer Node für einen ungebundenen Claim, dessen ausgewählter Node weg ist</translation>
    </message>
    <message>
        <source>have the scheduler look again</source>
        <translation>den Scheduler erneut prüfen lassen</translation>
    </message>
    <message>
        <source>Claim %1 is bound to a volume, and %2 has a node. Check that it starts.</source>
        <translation>Claim %1 ist an ein Volume gebunden, und %2 hat einen Node. Prüfen Sie, ob er startet.</translation>
    </message>
    <message>
        <source>The scheduler will not select a node for claim %1. %2.</source>
        <translation>Der Scheduler wird für Claim %1 keinen Node wählen. %2.</translation>
    </message>
    <message>
        <source>--drain deletes no node, so it takes no --cascade.</source>
        <translation>--drain löscht keinen Node und verträgt daher kein --cascade.</translation>
    </message>
    <message>
        <source>Stopped before the step &quot;%1 %2&quot;. %3</source>
        <translation>Vor dem Schritt „%1 %2“ angehalten. %3</translation>
    </message>
    <message numerus="yes">
        <source>%n eviction(s)</source>
        <translation>
            <numerusform>%n Räumung</numerusform>
            <numerusform>%n Räumungen</numerusform>
        </translation>
    </message>
    <message>
        <source>it blocks halfway if the pods that would not come back are evicted first</source>
        <translation>es blockiert auf halbem Weg, wenn zuerst die Pods geräumt werden, die nicht zurückkämen</translation>
    </message>
    <message>
        <source>several budgets cover %1, so its eviction is always refused</source>
        <translation>mehrere Budgets gelten für %1, daher wird seine Räumung immer abgelehnt</translation>
    </message>
    <message>
        <source>the finalizer %1 of node %2 destroys it, whatever its reclaim policy</source>
        <translation>der Finalizer %1 von Node %2 vernichtet es, unabhängig von der Reclaim-Policy</translation>
    </message>
    <message>
        <source>it is deleted, and its reclaim policy is %1</source>
        <translation>es wird gelöscht, und seine Reclaim-Policy ist %1</translation>
    </message>
    <message>
        <source>Claim %1 comes back empty: its StatefulSet makes a new one.</source>
        <translation>Claim %1 kommt leer zurück: Sein StatefulSet legt einen neuen an.</translation>
    </message>
    <message>
        <source>%1 has no controller, so nothing replaces it.</source>
        <translation>%1 hat keinen Controller, daher ersetzt ihn nichts.</translation>
    </message>
    <message>
        <source>The finalizers of %1 will run (%2). Unknot cannot tell what they delete.</source>
        <translation>Die Finalizer von %1 werden laufen (%2). Unknot weiß nicht, was sie löschen.</translation>
    </message>
    <message numerus="yes">
        <source>%n volume(s), %1</source>
        <translation>
            <numerusform>%n Volume, %1</numerusform>
            <numerusform>%n Volumes, %1</numerusform>
        </translation>
    </message>
    <message>
        <source>erased</source>
        <translation>vernichtet</translation>
    </message>
    <message>
        <source>retained</source>
        <translation>aufbewahrt</translation>
    </message>
    <message>
        <source>erases %1</source>
        <translation>vernichtet %1</translation>
    </message>
    <message>
        <source>It erases no volume</source>
        <translation>Es vernichtet kein Volume</translation>
    </message>
    <message>
        <source>It erases no volume that was read</source>
        <translation>Es vernichtet keines der Volumes, die gelesen wurden</translation>
    </message>
    <message>
        <source>It %1</source>
        <translation>Es %1</translation>
    </message>
    <message>
        <source>%1 is %2: %3</source>
        <translation>%1 wird %2: %3</translation>
    </message>
    <message>
        <source>There may be more</source>
        <translation>Es können mehr sein</translation>
    </message>
    <message>
        <source>No disruption budget blocks it</source>
        <translation>Kein PodDisruptionBudget blockiert es</translation>
    </message>
    <message>
        <source>No disruption budget that was read blocks it</source>
        <translation>Kein gelesenes PodDisruptionBudget blockiert es</translation>
    </message>
    <message>
        <source>%1 is evicted</source>
        <translation>%1 wird geräumt</translation>
    </message>
    <message numerus="yes">
        <source>Of the kinds that were read, the cluster also removes %n object(s)</source>
        <translation>
            <numerusform>Von den gelesenen Arten entfernt der Cluster außerdem %n Objekt</numerusform>
            <numerusform>Von den gelesenen Arten entfernt der Cluster außerdem %n Objekte</numerusform>
        </translation>
    </message>
    <message>
        <source>these %1 objects of the kind %2</source>
        <translation>diesen %1 Objekten der Art %2</translation>
    </message>
    <message>
        <source>erases no volume</source>
        <translation>vernichtet kein Volume</translation>
    </message>
    <message>
        <source>erases no volume that was read</source>
        <translation>vernichtet keines der Volumes, die gelesen wurden</translation>
    </message>
    <message>
        <source>none that was read</source>
        <translation>keines der gelesenen Objekte</translation>
    </message>
    <message>
        <source>drained</source>
        <translation>geleert</translation>
    </message>
    <message>
        <source>evicted</source>
        <translation>geräumt</translation>
    </message>
    <message>
        <source>evicts</source>
        <translation>räumt</translation>
    </message>
    <message>
        <source>blocks</source>
        <translation>blockiert</translation>
    </message>
    <message>
        <source>claim %1 has lost its volume</source>
        <translation>Claim %1 hat sein Volume verloren</translation>
    </message>
    <message>
        <source>claim %1 will be gone, and no StatefulSet makes it again</source>
        <translation>Claim %1 wird fehlen, und kein StatefulSet legt ihn neu an</translation>
    </message>
    <message>
        <source>What if I drain this?</source>
        <translation>Was, wenn ich das leere?</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>%1 has no template %2</source>
        <translation>%1 hat keine Vorlage %2</translation>
    </message>
    <message>
        <source>the cluster is open read-only</source>
        <translation>der Cluster ist schreibgeschützt geöffnet</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is ambiguous. Name one of these: %2.</source>
        <translation>„%1“ ist mehrdeutig. Nennen Sie eines davon: %2.</translation>
    </message>
    <message>
        <source>No %1 has the labels %2.</source>
        <translation>Kein %1 hat die Labels %2.</translation>
    </message>
    <message>
        <source>None of its new owners is known to exist, so the garbage collector could delete it</source>
        <translation>Von keinem der neuen Eigentümer ist bekannt, dass er existiert; der Garbage Collector könnte es löschen</translation>
    </message>
    <message>
        <source>It would erase volume %1 (%2): %3</source>
        <translation>Volume %1 (%2) würde samt Daten gelöscht: %3</translation>
    </message>
    <message>
        <source>Set that volume to Retain first, and plan again.</source>
        <translation>Setzen Sie dieses Volume zuerst auf Retain und planen Sie erneut.</translation>
    </message>
    <message>
        <source>The step &quot;%1 %2&quot; is refused. %3</source>
        <translation>Der Schritt „%1 %2“ wird abgelehnt. %3</translation>
    </message>
    <message>
        <source>claim %1 is missing, Lost or being deleted</source>
        <translation>Claim %1 fehlt, ist Lost oder wird gelöscht</translation>
    </message>
    <message>
        <source>The new claims of %1 would get no volume: %2</source>
        <translation>Die neuen Claims von %1 bekämen kein Volume: %2</translation>
    </message>
    <message>
        <source>No node is known that could take %1 afterwards: %2</source>
        <translation>Es ist kein Node bekannt, der %1 danach aufnehmen könnte: %2</translation>
    </message>
    <message>
        <source>Node %1 can then take %2, and its new claims can get volumes there</source>
        <translation>Node %1 kann %2 dann aufnehmen, und die neuen Claims können dort Volumes erhalten</translation>
    </message>
    <message>
        <source>Node %1 can then take %2, going by what was read</source>
        <translation>Laut den gelesenen Daten kann Node %1 dann %2 aufnehmen</translation>
    </message>
    <message>
        <source>Its scheduler %1 may have rules of its own</source>
        <translation>Sein Scheduler %1 kann eigene Regeln haben</translation>
    </message>
    <message>
        <source>It is not fully proven that the pod will run. %1.</source>
        <translation>Es ist nicht vollständig bewiesen, dass der Pod laufen wird. %1.</translation>
    </message>
    <message>
        <source>may stay down</source>
        <translation>bleibt vielleicht aus</translation>
    </message>
    <message>
        <source>fits on</source>
        <translation>passt auf</translation>
    </message>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>Raise that quota first.</source>
        <translation>Erhöhen Sie zuerst diese Quota.</translation>
    </message>
    <message>
        <source>No ResourceQuota is in the way</source>
        <translation>Keine ResourceQuota steht im Weg</translation>
    </message>
    <message>
        <source>The API server would refuse to create %1: %2</source>
        <translation>Der API-Server würde das Anlegen von %1 ablehnen: %2</translation>
    </message>
    <message>
        <source>A dry run admits the new pod and its claims</source>
        <translation>In einem Probelauf akzeptiert der API-Server den neuen Pod und seine Claims</translation>
    </message>
    <message>
        <source>Its finalizers are %1.</source>
        <translation>Seine Finalizer sind %1.</translation>
    </message>
    <message>
        <source>Read the Events of that StatefulSet.</source>
        <translation>Lesen Sie die Events dieses StatefulSets.</translation>
    </message>
    <message>
        <source>There is no Pod %1 in namespace %2, though its StatefulSet wants one. %3. %4</source>
        <translation>Es gibt keinen Pod %1 im Namespace %2, obwohl sein StatefulSet einen will. %3. %4</translation>
    </message>
    <message>
        <source>it has %1 of %2 left, and the pod requests %3</source>
        <translation>er hat noch %1 an %2, und der Pod fordert %3</translation>
    </message>
    <message>
        <source>it is not ready</source>
        <translation>er ist nicht bereit</translation>
    </message>
    <message>
        <source>it is cordoned</source>
        <translation>er ist gesperrt (cordon)</translation>
    </message>
    <message>
        <source>there is no node</source>
        <translation>es gibt keinen Node</translation>
    </message>
    <message>
        <source>claim %1 would have no StorageClass, and no free volume fits it</source>
        <translation>Claim %1 hätte keine StorageClass, und kein freies Volume passt</translation>
    </message>
    <message>
        <source>StorageClass %1 does not exist, and no free volume fits claim %2</source>
        <translation>StorageClass %1 existiert nicht, und kein freies Volume passt zu Claim %2</translation>
    </message>
    <message>
        <source>StorageClass %1 has no provisioner, and no free volume there fits claim %2</source>
        <translation>StorageClass %1 hat keinen Provisioner, und dort passt kein freies Volume zu Claim %2</translation>
    </message>
    <message>
        <source>claim %1 has a selector, which provisioners refuse, and no free volume there fits it</source>
        <translation>Claim %1 hat einen Selektor, den Provisioner ablehnen, und dort passt kein freies Volume</translation>
    </message>
    <message>
        <source>the allowedTopologies of StorageClass %1 rule it out</source>
        <translation>die allowedTopologies von StorageClass %1 schließen ihn aus</translation>
    </message>
    <message>
        <source>Working out what that would do…</source>
        <translation>Die Folgen werden ermittelt…</translation>
    </message>
    <message numerus="yes">
        <source>it allows %1, and then blocks halfway, since %n of its pods would not come back</source>
        <translation>
            <numerusform>es erlaubt %1 und blockiert dann auf halbem Weg, da %n seiner Pods nicht zurückkäme</numerusform>
            <numerusform>es erlaubt %1 und blockiert dann auf halbem Weg, da %n seiner Pods nicht zurückkämen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 keeps %2 of %3 Ready pods</source>
        <translation>%1 behält %2 von %3 bereiten Pods</translation>
    </message>
    <message>
        <source>Something must first lift its scheduling gates (%1)</source>
        <translation>Zuerst müssen seine Scheduling-Gates entfernt werden (%1)</translation>
    </message>
    <message>
        <source>the pod&apos;s template names the node %1</source>
        <translation>die Vorlage des Pods nennt den Node %1</translation>
    </message>
    <message>
        <source>claim %1 names the volume %2, which is not reserved for it</source>
        <translation>Claim %1 nennt das Volume %2, das nicht für ihn reserviert ist</translation>
    </message>
    <message>
        <source>claim %1 is to be a copy of claim %2, which does not exist</source>
        <translation>Claim %1 soll eine Kopie von Claim %2 werden, der nicht existiert</translation>
    </message>
    <message>
        <source>The old data stays on its volume, and can be restored once its old node can take the pod again.</source>
        <translation>Die alten Daten bleiben auf ihrem Volume und lassen sich zurückholen, sobald der alte Node den Pod wieder aufnehmen kann.</translation>
    </message>
    <message>
        <source>Unknot will not unbind this pod (%1).</source>
        <translation>Unknot führt für diesen Pod keinen Unbind aus (%1).</translation>
    </message>
    <message>
        <source>No dry run: the old claim still has that name.</source>
        <translation>Kein Probelauf: Der alte Claim trägt diesen Namen noch.</translation>
    </message>
    <message>
        <source>%1/%2 (%3 of %4)</source>
        <translation>%1/%2 (%3 von %4)</translation>
    </message>
    <message>
        <source>Next in the queue</source>
        <translation>Als Nächstes in der Warteschlange</translation>
    </message>
    <message>
        <source>Next in the queue: %1</source>
        <translation>Als Nächstes in der Warteschlange: %1</translation>
    </message>
    <message>
        <source>The queue stopped at %1. %2</source>
        <translation>Die Warteschlange hielt bei %1 an. %2</translation>
    </message>
    <message>
        <source>A node with the disks of three StatefulSets stops answering</source>
        <translation>Ein Node mit den Disks dreier StatefulSets antwortet nicht mehr</translation>
    </message>
    <message>
        <source>A rolling update waits for the disk of its own old pod</source>
        <translation>Ein Rolling Update wartet auf die Disk seines eigenen alten Pods</translation>
    </message>
    <message>
        <source>%1 But claim %2 was deleted, so a restart of %3 can cost its data. Deal with that first.</source>
        <translation>%1 Claim %2 wurde aber gelöscht, ein Neustart von %3 kann also seine Daten kosten. Klären Sie das zuerst.</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>Steckt fest</translation>
    </message>
    <message>
        <source>cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>%1 cannot be drained.</source>
        <translation>%1 lässt sich nicht leeren.</translation>
    </message>
    <message>
        <source>%1 stays Terminating.</source>
        <translation>%1 bleibt Terminating.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 fehlt.</translation>
    </message>
    <message>
        <source>%1 cannot start.</source>
        <translation>%1 kann nicht starten.</translation>
    </message>
    <message>
        <source>%1 is down.</source>
        <translation>%1 ist ausgefallen.</translation>
    </message>
    <message>
        <source>%1 is stuck.</source>
        <translation>%1 steckt fest.</translation>
    </message>
    <message>
        <source>outage</source>
        <translation>Ausfall</translation>
    </message>
    <message>
        <source>data at risk</source>
        <translation>Daten in Gefahr</translation>
    </message>
    <message>
        <source>hazard</source>
        <translation>Gefahr</translation>
    </message>
    <message>
        <source>hygiene</source>
        <translation>Hygiene</translation>
    </message>
    <message>
        <source>An Event of %1 says (%2, %3): %4</source>
        <translation>Ein Event von %1 sagt (%2, %3): %4</translation>
    </message>
    <message>
        <source>Claim %1 or its volume was not read.</source>
        <translation>Claim %1 oder sein Volume wurde nicht gelesen.</translation>
    </message>
    <message>
        <source>Claim %1 no longer exists, so a restart can cost the data.</source>
        <translation>Claim %1 existiert nicht mehr, ein Neustart kann also die Daten kosten.</translation>
    </message>
    <message>
        <source>Why is it stuck?</source>
        <translation>Warum steckt es fest?</translation>
    </message>
    <message>
        <source>The cluster changed during the fix. %1</source>
        <translation>Der Cluster hat sich während der Behebung geändert. %1</translation>
    </message>
    <message>
        <source>Find out what it waits for: %1</source>
        <translation>Finden Sie heraus, worauf es wartet: %1</translation>
    </message>
    <message>
        <source>%1 has no finalizer %2</source>
        <translation>%1 hat keinen Finalizer %2</translation>
    </message>
    <message>
        <source>%1 is not being deleted</source>
        <translation>%1 wird nicht gelöscht</translation>
    </message>
    <message>
        <source>%1 has been Terminating for %2</source>
        <translation>%1 ist seit %2 Terminating</translation>
    </message>
    <message>
        <source>%1 has been Terminating for only %2</source>
        <translation>%1 ist erst seit %2 Terminating</translation>
    </message>
    <message>
        <source>Something else removed the finalizer first.</source>
        <translation>Etwas anderes hat den Finalizer zuerst entfernt.</translation>
    </message>
    <message>
        <source>Nothing has removed the finalizer %1 from %2</source>
        <translation>Nichts hat den Finalizer %1 von %2 entfernt</translation>
    </message>
    <message>
        <source>Terminating</source>
        <translation>Terminating</translation>
    </message>
    <message>
        <source>Node %1 has not stopped answering</source>
        <translation>Node %1 hat nicht aufgehört zu antworten</translation>
    </message>
    <message>
        <source>Node %1 is fenced already</source>
        <translation>Node %1 ist schon abgeriegelt</translation>
    </message>
    <message>
        <source>Node %1 has not answered for %2</source>
        <translation>Node %1 antwortet seit %2 nicht</translation>
    </message>
    <message>
        <source>Nodes that do not answer: %1 of %2</source>
        <translation>Nodes, die nicht antworten: %1 von %2</translation>
    </message>
    <message>
        <source>Kubernetes %1 ignores the taint %2</source>
        <translation>Kubernetes %1 ignoriert den Taint %2</translation>
    </message>
    <message>
        <source>Tell Kubernetes that the machine is off</source>
        <translation>Kubernetes sagen, dass die Maschine aus ist</translation>
    </message>
    <message>
        <source>Kubernetes to remove %1</source>
        <translation>das Entfernen von %1 durch Kubernetes</translation>
    </message>
    <message>
        <source>down</source>
        <translation>ausgefallen</translation>
    </message>
    <message>
        <source>fenced</source>
        <translation>abgeriegelt</translation>
    </message>
    <message>
        <source>stays on</source>
        <translation>bleibt auf</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>Preview freeing the pods and volumes of a node that is off</source>
        <translation>Vorschau: Pods und Volumes eines ausgeschalteten Nodes befreien</translation>
    </message>
    <message>
        <source>%1/%2 is left out. %3</source>
        <translation>%1/%2 wird ausgelassen. %3</translation>
    </message>
    <message numerus="yes">
        <source>The disks of %n pod(s) are on node %1.</source>
        <translation>
            <numerusform>Die Disks von %n Pod liegen auf Node %1.</numerusform>
            <numerusform>Die Disks von %n Pods liegen auf Node %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>not bound</source>
        <translation>nicht gebunden</translation>
    </message>
    <message>
        <source>bound</source>
        <translation>gebunden</translation>
    </message>
    <message>
        <source>same data, Retain</source>
        <translation>dieselben Daten, Retain</translation>
    </message>
    <message>
        <source>Volume %1 holds the data of another claim, %2/%3.</source>
        <translation>Volume %1 enthält die Daten eines anderen Claims, %2/%3.</translation>
    </message>
    <message>
        <source>Claim %1 was deleted, and its data is on volume %2.</source>
        <translation>Claim %1 wurde gelöscht, und seine Daten liegen auf Volume %2.</translation>
    </message>
    <message>
        <source>Claim %1 is not bound to volume %2.</source>
        <translation>Claim %1 ist nicht an Volume %2 gebunden.</translation>
    </message>
    <message>
        <source>Reserve volume %2 for a new claim %1, so that its pods get the same data.</source>
        <translation>Volume %2 für einen neuen Claim %1 reservieren, damit seine Pods dieselben Daten bekommen.</translation>
    </message>
    <message>
        <source>Bind claim %1 to volume %2. No pod is restarted.</source>
        <translation>Claim %1 an Volume %2 binden. Kein Pod wird neu gestartet.</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) must restart. The old claim shows as Lost until then.</source>
        <translation>
            <numerusform>%n Pod muss neu starten. Bis dahin erscheint der alte Claim als Lost.</numerusform>
            <numerusform>%n Pods müssen neu starten. Bis dahin erscheint der alte Claim als Lost.</numerusform>
        </translation>
    </message>
    <message>
        <source>No claim is bound or changed.</source>
        <translation>Kein Claim wird gebunden oder geändert.</translation>
    </message>
    <message>
        <source>Volume %1 has the reclaim policy %2.</source>
        <translation>Volume %1 hat die Reclaim-Policy %2.</translation>
    </message>
    <message>
        <source>Set Retain on the volume of claim %1, and restart nothing.</source>
        <translation>Retain auf dem Volume von Claim %1 setzen und nichts neu starten.</translation>
    </message>
    <message>
        <source>Retain is set. %1</source>
        <translation>Retain ist gesetzt. %1</translation>
    </message>
    <message>
        <source>Volume %1 belongs to claim %2/%3</source>
        <translation>Volume %1 gehört Claim %2/%3</translation>
    </message>
    <message>
        <source>The claim would not bind volume %1: %2</source>
        <translation>Der Claim würde Volume %1 nicht binden: %2</translation>
    </message>
    <message>
        <source>A provisioner may be making an empty volume for claim %1</source>
        <translation>Ein Provisioner legt vielleicht gerade ein leeres Volume für Claim %1 an</translation>
    </message>
    <message>
        <source>Stop its workload, delete the empty claim, and plan again.</source>
        <translation>Stoppen Sie seinen Workload, löschen Sie den leeren Claim, und planen Sie erneut.</translation>
    </message>
    <message>
        <source>No other volume is reserved for claim %1</source>
        <translation>Kein anderes Volume ist für Claim %1 reserviert</translation>
    </message>
    <message>
        <source>Claim %1 belongs to one pod, and is not meant to outlive it</source>
        <translation>Claim %1 gehört einem Pod und soll ihn nicht überdauern</translation>
    </message>
    <message>
        <source>A new claim %1 can take the old one&apos;s place</source>
        <translation>Ein neuer Claim %1 kann an die Stelle des alten treten</translation>
    </message>
    <message>
        <source>Claim %1 has volume %2, not %3</source>
        <translation>Claim %1 hat Volume %2, nicht %3</translation>
    </message>
    <message>
        <source>You chose volume %1 for claim %2</source>
        <translation>Sie haben Volume %1 für Claim %2 gewählt</translation>
    </message>
    <message>
        <source>Claim %1 would come back empty</source>
        <translation>Claim %1 käme leer zurück</translation>
    </message>
    <message>
        <source>%1 would refuse the eviction: %2</source>
        <translation>%1 würde die Räumung ablehnen: %2</translation>
    </message>
    <message>
        <source>Preview giving a deleted or recreated claim its volume back</source>
        <translation>Vorschau: einem gelöschten oder neu angelegten Claim sein Volume zurückgeben</translation>
    </message>
    <message>
        <source>Claim %1 is bound to volume %2.</source>
        <translation>Claim %1 ist an Volume %2 gebunden.</translation>
    </message>
    <message>
        <source>%1 Its pod was replaced, and has a node. Check that it becomes Ready.</source>
        <translation>%1 Sein Pod wurde ersetzt und hat einen Node. Prüfen Sie, ob er Ready wird.</translation>
    </message>
    <message>
        <source>Stopped before reserving a volume: %1.</source>
        <translation>Vor dem Reservieren eines Volumes angehalten: %1.</translation>
    </message>
    <message>
        <source>Something else changed the claimRef of volume %1.</source>
        <translation>Etwas anderes hat das claimRef von Volume %1 geändert.</translation>
    </message>
    <message>
        <source>The volume did not become Available, so no pod was evicted. Check kube-controller-manager.</source>
        <translation>Das Volume wurde nicht Available, daher wurde kein Pod geräumt. Prüfen Sie den kube-controller-manager.</translation>
    </message>
    <message>
        <source>volume %1 is no longer reserved for the claim</source>
        <translation>Volume %1 ist nicht mehr für den Claim reserviert</translation>
    </message>
    <message>
        <source>Stopped before evicting a pod: %1.</source>
        <translation>Vor dem Räumen eines Pods angehalten: %1.</translation>
    </message>
    <message>
        <source>claim %1 to be bound to volume %2</source>
        <translation>die Bindung von Claim %1 an Volume %2</translation>
    </message>
    <message>
        <source>a new pod to get a node</source>
        <translation>Node-Zuweisung für einen neuen Pod</translation>
    </message>
    <message>
        <source>Reserve the volume for the next claim named %1</source>
        <translation>Das Volume für den nächsten Claim namens %1 reservieren</translation>
    </message>
    <message>
        <source>Bind the volume to claim %1</source>
        <translation>Das Volume an Claim %1 binden</translation>
    </message>
    <message>
        <source>%1 has finished</source>
        <translation>%1 ist beendet</translation>
    </message>
    <message>
        <source>%1 still uses the claim</source>
        <translation>%1 nutzt den Claim noch</translation>
    </message>
    <message>
        <source>Let it finish. If the claim was deleted by mistake, use plan reattach.</source>
        <translation>Lassen Sie ihn fertig werden. Wurde der Claim versehentlich gelöscht, nutzen Sie plan reattach.</translation>
    </message>
    <message>
        <source>Claim %1 is not being deleted</source>
        <translation>Claim %1 wird nicht gelöscht</translation>
    </message>
    <message>
        <source>To keep its data, use plan reattach.</source>
        <translation>Um seine Daten zu behalten, nutzen Sie plan reattach.</translation>
    </message>
    <message>
        <source>Stopped before deleting a pod: %1.</source>
        <translation>Vor dem Löschen eines Pods angehalten: %1.</translation>
    </message>
    <message>
        <source>Claim %1 has gone, but its data may not be safe.</source>
        <translation>Claim %1 ist weg, aber seine Daten sind vielleicht nicht sicher.</translation>
    </message>
    <message>
        <source>Claim %1 has gone.</source>
        <translation>Claim %1 ist weg.</translation>
    </message>
    <message>
        <source>%1 mounts claim %2 too, and cannot start without it.</source>
        <translation>Auch %1 hängt Claim %2 ein und kann ohne ihn nicht starten.</translation>
    </message>
    <message>
        <source>Delete the finished pod, with its logs</source>
        <translation>Den beendeten Pod löschen, samt seinen Logs</translation>
    </message>
    <message>
        <source>%1 needs %2, which could not be read.</source>
        <translation>%1 braucht %2, das nicht gelesen werden konnte.</translation>
    </message>
    <message>
        <source>the new pods to be Ready (%1 of %2)</source>
        <translation>die Bereitschaft der neuen Pods (%1 von %2)</translation>
    </message>
    <message>
        <source>The new pods of %1 are Ready. Its strategy stays Recreate: put that into its manifest too.</source>
        <translation>Die neuen Pods von %1 sind Ready. Die Strategie bleibt Recreate: Tragen Sie das auch ins Manifest ein.</translation>
    </message>
    <message>
        <source>%1 is paused. Resume it first.</source>
        <translation>%1 ist pausiert. Setzen Sie es zuerst fort.</translation>
    </message>
    <message>
        <source>%1 has the strategy Recreate already.</source>
        <translation>%1 hat die Strategie Recreate schon.</translation>
    </message>
    <message>
        <source>Stop the old pods before the new ones start</source>
        <translation>Die alten Pods stoppen, bevor die neuen starten</translation>
    </message>
    <message>
        <source>Node %1 is not fenced</source>
        <translation>Node %1 ist nicht abgeriegelt</translation>
    </message>
    <message>
        <source>Node %1 is Ready, but still fenced</source>
        <translation>Node %1 ist Ready, aber noch abgeriegelt</translation>
    </message>
    <message>
        <source>Put the node back in service</source>
        <translation>Den Node wieder in Dienst stellen</translation>
    </message>
    <message>
        <source>Node %1 is no longer fenced.</source>
        <translation>Node %1 ist nicht mehr abgeriegelt.</translation>
    </message>
    <message>
        <source>in service</source>
        <translation>im Dienst</translation>
    </message>
    <message>
        <source>Preview putting a fenced node back in service</source>
        <translation>Vorschau: einen abgeriegelten Node wieder in Dienst stellen</translation>
    </message>
    <message>
        <source>Cause: %1 (%2), at %3</source>
        <translation>Ursache: %1 (%2), bei %3</translation>
    </message>
    <message>
        <source>Chain: %1</source>
        <translation>Kette: %1</translation>
    </message>
    <message>
        <source>Cycle: %1</source>
        <translation>Zyklus: %1</translation>
    </message>
    <message>
        <source>old pod</source>
        <translation>alter Pod</translation>
    </message>
    <message>
        <source>must admit its own pod</source>
        <translation>muss den eigenen Pod zulassen</translation>
    </message>
    <message>
        <source>Released</source>
        <translation>Released</translation>
    </message>
    <message>
        <source>occupies the node</source>
        <translation>belegt den Node</translation>
    </message>
    <message>
        <source>full</source>
        <translation>voll</translation>
    </message>
    <message>
        <source>apart from the other disks</source>
        <translation>getrennt von den anderen Disks</translation>
    </message>
    <message>
        <source>no node in its zone</source>
        <translation>kein Node in seiner Zone</translation>
    </message>
    <message>
        <source>no StorageClass</source>
        <translation>keine StorageClass</translation>
    </message>
    <message>
        <source>no volume for it</source>
        <translation>kein Volume dafür</translation>
    </message>
    <message>
        <source>does not answer</source>
        <translation>antwortet nicht</translation>
    </message>
    <message>
        <source>refuses</source>
        <translation>lehnt ab</translation>
    </message>
    <message>
        <source>allows no eviction</source>
        <translation>erlaubt keine Räumung</translation>
    </message>
    <message>
        <source>finalizer</source>
        <translation>Finalizer</translation>
    </message>
    <message>
        <source>not read</source>
        <translation>nicht gelesen</translation>
    </message>
    <message>
        <source>The volume of claim %1 is still attached to node %2, where %3 uses it</source>
        <translation>Das Volume von Claim %1 hängt noch an Node %2, wo %3 es nutzt</translation>
    </message>
    <message>
        <source>The volume of claim %1 is still attached to node %2</source>
        <translation>Das Volume von Claim %1 hängt noch an Node %2</translation>
    </message>
    <message>
        <source>The attacher says: %1</source>
        <translation>Der Attacher sagt: %1</translation>
    </message>
    <message>
        <source>%1. That node is down</source>
        <translation>%1. Dieser Node ist ausgefallen</translation>
    </message>
    <message>
        <source>A ReadWriteOnce volume serves one node at a time. Stop that pod, run both on one node, or give each its own claim. See: %1</source>
        <translation>Ein ReadWriteOnce-Volume dient nur einem Node zugleich. Stoppen Sie jenen Pod, lassen Sie beide auf einem Node laufen, oder geben Sie jedem einen eigenen Claim. Siehe: %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Stop that pod, or give each pod its own claim. See: %1</source>
        <translation>Stoppen Sie jenen Pod, oder geben Sie jedem Pod einen eigenen Claim. Siehe: %1</translation>
    </message>
    <message>
        <source>Claim %1 names volume %2, which does not exist</source>
        <translation>Claim %1 nennt Volume %2, das nicht existiert</translation>
    </message>
    <message>
        <source>Claim %1 names volume %2, but %3</source>
        <translation>Claim %1 nennt Volume %2, aber %3</translation>
    </message>
    <message>
        <source>Compare the claim with the volume: %1</source>
        <translation>Vergleichen Sie den Claim mit dem Volume: %1</translation>
    </message>
    <message>
        <source>Claim %1 names volume %2, which belongs to claim %3/%4</source>
        <translation>Claim %1 nennt Volume %2, das Claim %3/%4 gehört</translation>
    </message>
    <message>
        <source>The provisioner %1 has made no volume for claim %2</source>
        <translation>Der Provisioner %1 hat kein Volume für Claim %2 angelegt</translation>
    </message>
    <message>
        <source>Claim %1 names no StorageClass, and no free volume fits it</source>
        <translation>Claim %1 nennt keine StorageClass, und kein freies Volume passt</translation>
    </message>
    <message>
        <source>Claim %1 names StorageClass %2, which does not exist</source>
        <translation>Claim %1 nennt StorageClass %2, die nicht existiert</translation>
    </message>
    <message>
        <source>claim %1 waits for a disk there</source>
        <translation>Claim %1 wartet dort auf eine Disk</translation>
    </message>
    <message>
        <source>Claim %1 binds only once %2 has a node</source>
        <translation>Claim %1 wird erst gebunden, wenn %2 einen Node hat</translation>
    </message>
    <message>
        <source>Claim %1 waits for the scheduler, which %2 bypasses with spec.nodeName</source>
        <translation>Claim %1 wartet auf den Scheduler, den %2 mit spec.nodeName umgeht</translation>
    </message>
    <message>
        <source>A volume fits claim %1, but they have not been bound</source>
        <translation>Ein Volume passt zu Claim %1, aber sie wurden nicht gebunden</translation>
    </message>
    <message>
        <source>Check kube-controller-manager, and the claim&apos;s Events: %1</source>
        <translation>Prüfen Sie den kube-controller-manager und die Events des Claims: %1</translation>
    </message>
    <message>
        <source>StorageClass %1 has no provisioner, and no free volume fits claim %2</source>
        <translation>StorageClass %1 hat keinen Provisioner, und kein freies Volume passt zu Claim %2</translation>
    </message>
    <message>
        <source>%1 mounts claim %2, which does not exist</source>
        <translation>%1 hängt Claim %2 ein, der nicht existiert</translation>
    </message>
    <message>
        <source>Create the claim, or correct its name in the pod&apos;s template.</source>
        <translation>Legen Sie den Claim an, oder korrigieren Sie seinen Namen in der Vorlage des Pods.</translation>
    </message>
    <message>
        <source>%1 mounts claim %2, which is being deleted</source>
        <translation>%1 hängt Claim %2 ein, der gelöscht wird</translation>
    </message>
    <message>
        <source>%1 mounts claim %2, which is not bound</source>
        <translation>%1 hängt Claim %2 ein, der nicht gebunden ist</translation>
    </message>
    <message>
        <source>See: %1</source>
        <translation>Siehe: %1</translation>
    </message>
    <message>
        <source>%1 has not detached volume %2 from node %3</source>
        <translation>%1 hat Volume %2 nicht von Node %3 abgehängt</translation>
    </message>
    <message>
        <source>Volume %1 is still attached to node %2</source>
        <translation>Volume %1 hängt noch an Node %2</translation>
    </message>
    <message>
        <source>The kubelet of node %1 has not confirmed that %2 has stopped</source>
        <translation>Das Kubelet von Node %1 hat nicht bestätigt, dass %2 gestoppt ist</translation>
    </message>
    <message>
        <source>A container or an unmount may hang. Read the kubelet&apos;s log before you force anything. See: %1</source>
        <translation>Ein Container oder ein Aushängen hängt vielleicht. Lesen Sie das Log des Kubelets, bevor Sie etwas erzwingen. Siehe: %1</translation>
    </message>
    <message>
        <source>%1 says: %2</source>
        <translation>%1 sagt: %2</translation>
    </message>
    <message>
        <source>Do not drain with --disable-eviction: it deletes the pods that the budget protects.</source>
        <translation>Führen Sie den Drain nicht mit --disable-eviction aus: Das löscht die Pods, die das Budget schützt.</translation>
    </message>
    <message>
        <source>Both %1 and %2 cover %3, so its eviction is always refused</source>
        <translation>Sowohl %1 als auch %2 decken %3 ab, seine Räumung wird daher immer abgelehnt</translation>
    </message>
    <message>
        <source>%1 allows no eviction of %2</source>
        <translation>%1 erlaubt keine Räumung von %2</translation>
    </message>
    <message>
        <source>%1 waits for %2 to be Ready</source>
        <translation>%1 wartet darauf, dass %2 Ready wird</translation>
    </message>
    <message>
        <source>%1 has not counted all of its Ready pods yet</source>
        <translation>%1 hat noch nicht alle seine Ready-Pods gezählt</translation>
    </message>
    <message>
        <source>%1 calls Service %2/%3</source>
        <translation>%1 ruft Service %2/%3 auf</translation>
    </message>
    <message>
        <source>APIService %1 does not answer (%2)</source>
        <translation>APIService %1 antwortet nicht (%2)</translation>
    </message>
    <message>
        <source>The webhook %1 must admit its own pods, and none is left to answer</source>
        <translation>Der Webhook %1 muss seine eigenen Pods zulassen, und keiner ist mehr da, um zu antworten</translation>
    </message>
    <message>
        <source>Service %1/%2 does not exist</source>
        <translation>Service %1/%2 existiert nicht</translation>
    </message>
    <message>
        <source>Node %1 reports that it is not ready</source>
        <translation>Node %1 meldet, dass er nicht bereit ist</translation>
    </message>
    <message>
        <source>Node %1 does not answer</source>
        <translation>Node %1 antwortet nicht</translation>
    </message>
    <message>
        <source>%1 (for %2), and %3</source>
        <translation>%1 (seit %2), und %3</translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <translation>%1, und %2</translation>
    </message>
    <message>
        <source>only its kubelet can confirm that %1 has stopped</source>
        <translation>nur sein Kubelet kann bestätigen, dass %1 gestoppt ist</translation>
    </message>
    <message>
        <source>%1 is on it</source>
        <translation>%1 liegt darauf</translation>
    </message>
    <message>
        <source>%1 is on node %2, which is gone</source>
        <translation>%1 liegt auf Node %2, der weg ist</translation>
    </message>
    <message>
        <source>Kubernetes deletes such a pod within about a minute. If it does not, check kube-controller-manager.</source>
        <translation>Kubernetes löscht so einen Pod binnen etwa einer Minute. Wenn nicht, prüfen Sie den kube-controller-manager.</translation>
    </message>
    <message>
        <source>the disk of claim %1/%2 is on it</source>
        <translation>die Disk von Claim %1/%2 liegt darauf</translation>
    </message>
    <message>
        <source>no pod can start on it</source>
        <translation>kein Pod kann darauf starten</translation>
    </message>
    <message>
        <source>Claim %1 is a network disk within %2, where %3</source>
        <translation>Claim %1 ist eine Netzwerk-Disk in %2, und dort gilt: %3</translation>
    </message>
    <message>
        <source>The disk of claim %1 is on node %2, which is gone</source>
        <translation>Die Disk von Claim %1 liegt auf Node %2, der weg ist</translation>
    </message>
    <message>
        <source>If the machine can join again with its disk and labels, bring it back. Otherwise the pod needs a new, empty disk.</source>
        <translation>Kann die Maschine mit Disk und Labels wieder beitreten, holen Sie sie zurück. Sonst braucht der Pod eine neue, leere Disk.</translation>
    </message>
    <message>
        <source>the disk of claim %1 is on it</source>
        <translation>die Disk von Claim %1 liegt darauf</translation>
    </message>
    <message>
        <source>The disk of claim %1 is on node %2</source>
        <translation>Die Disk von Claim %1 liegt auf Node %2</translation>
    </message>
    <message>
        <source>The disk of claim %1 is on node %2, which is cordoned</source>
        <translation>Die Disk von Claim %1 liegt auf Node %2, der gesperrt ist</translation>
    </message>
    <message>
        <source>The disk of claim %1 is on node %2, which %3 already occupies</source>
        <translation>Die Disk von Claim %1 liegt auf Node %2, den %3 schon belegt</translation>
    </message>
    <message>
        <source>%1. If that pod can run elsewhere, move it. Otherwise one of the two needs a new, empty disk.</source>
        <translation>%1. Kann jener Pod woanders laufen, verschieben Sie ihn. Sonst braucht einer der beiden eine neue, leere Disk.</translation>
    </message>
    <message>
        <source>The disk of claim %1 is within %2, and that of claim %3 within %4: no node reaches all of the pod&apos;s disks</source>
        <translation>Die Disk von Claim %1 liegt in %2 und die von Claim %3 in %4: Kein Node erreicht alle Disks des Pods</translation>
    </message>
    <message>
        <source>Copy one of them into the other&apos;s zone from a snapshot. A StorageClass with WaitForFirstConsumer keeps this from happening again. See: %1</source>
        <translation>Kopieren Sie eine davon aus einem Snapshot in die Zone der anderen. Eine StorageClass mit WaitForFirstConsumer verhindert eine Wiederholung. Siehe: %1</translation>
    </message>
    <message>
        <source>no other node reaches the disk of claim %1</source>
        <translation>kein anderer Node erreicht die Disk von Claim %1</translation>
    </message>
    <message>
        <source>no node can take %1 (%2)</source>
        <translation>kein Node kann %1 aufnehmen (%2)</translation>
    </message>
    <message>
        <source>Claim %1 ties %2 to one node: %3</source>
        <translation>Claim %1 bindet %2 an einen Node: %3</translation>
    </message>
    <message>
        <source>ResourceQuota %1 allows no further pod of %2</source>
        <translation>ResourceQuota %1 erlaubt keinen weiteren Pod von %2</translation>
    </message>
    <message>
        <source>Raise that quota, or free some of it. See: %1</source>
        <translation>Erhöhen Sie diese Quota, oder geben Sie etwas davon frei. Siehe: %1</translation>
    </message>
    <message>
        <source>The API server refuses the pods of %1: %2</source>
        <translation>Der API-Server lehnt die Pods von %1 ab: %2</translation>
    </message>
    <message>
        <source>Its Events may say why: %1</source>
        <translation>Seine Events sagen vielleicht, warum: %1</translation>
    </message>
    <message>
        <source>StatefulSet %1 has not created %2</source>
        <translation>StatefulSet %1 hat %2 nicht angelegt</translation>
    </message>
    <message>
        <source>%1 makes no new pod before %2 has gone</source>
        <translation>%1 legt keinen neuen Pod an, bevor %2 weg ist</translation>
    </message>
    <message>
        <source>%1 See: %2</source>
        <translation>%1 Siehe: %2</translation>
    </message>
    <message>
        <source>The rolling update of %1 keeps %2 until %3 is Ready</source>
        <translation>Das Rolling Update von %1 behält %2, bis %3 Ready ist</translation>
    </message>
    <message>
        <source>Switch the Deployment to the strategy Recreate, which stops the old pod first.</source>
        <translation>Stellen Sie das Deployment auf die Strategie Recreate um, die den alten Pod zuerst stoppt.</translation>
    </message>
    <message>
        <source>No scheduler has looked at %1</source>
        <translation>Kein Scheduler hat sich %1 angesehen</translation>
    </message>
    <message>
        <source>%1 is not Ready (%2)</source>
        <translation>%1 ist nicht Ready (%2)</translation>
    </message>
    <message>
        <source>stuck</source>
        <translation>steckt fest</translation>
    </message>
    <message>
        <source>Why is it stuck…</source>
        <translation>Warum steckt es fest…</translation>
    </message>
    <message>
        <source>Not all of its pods were read: %1.</source>
        <translation>Nicht alle seine Pods wurden gelesen: %1.</translation>
    </message>
    <message>
        <source>%1 cannot create its pods.</source>
        <translation>%1 kann seine Pods nicht anlegen.</translation>
    </message>
    <message>
        <source>Create claim %1, bound to volume %2.</source>
        <translation>Claim %1 anlegen, gebunden an Volume %2.</translation>
    </message>
    <message>
        <source>If a new pod gets another node, the disk must be detached first, which can take minutes.</source>
        <translation>Bekommt ein neuer Pod einen anderen Node, muss die Disk erst abgehängt werden, was Minuten dauern kann.</translation>
    </message>
    <message>
        <source>The template of %1 has changed, so %2 may come back as another version.</source>
        <translation>Die Vorlage von %1 hat sich geändert, %2 kommt also vielleicht als andere Version zurück.</translation>
    </message>
    <message>
        <source>The volume of claim %1 has an unfinished attachment to node %2</source>
        <translation>Das Volume von Claim %1 hat ein unfertiges Attachment an Node %2</translation>
    </message>
    <message>
        <source>%1 has not attached volume %2 to node %3</source>
        <translation>%1 hat Volume %2 nicht an Node %3 angehängt</translation>
    </message>
    <message>
        <source>Volume %1 has an unfinished attachment to node %2 (%3)</source>
        <translation>Volume %1 hat ein unfertiges Attachment an Node %2 (%3)</translation>
    </message>
    <message>
        <source>%1 allows no eviction, though all of its pods that run are Ready</source>
        <translation>%1 erlaubt keine Räumung, obwohl alle seine laufenden Pods Ready sind</translation>
    </message>
    <message>
        <source>Its file system grows only once a pod mounts it.</source>
        <translation>Sein Dateisystem wächst erst, wenn ein Pod ihn einhängt.</translation>
    </message>
    <message>
        <source>Volume %1 is %2, and its provisioner has not erased it</source>
        <translation>Volume %1 ist %2, und sein Provisioner hat es nicht gelöscht</translation>
    </message>
    <message>
        <source>To use its data, run plan reattach for a claim, with --volume.</source>
        <translation>Um seine Daten zu nutzen, führen Sie plan reattach für einen Claim mit --volume aus.</translation>
    </message>
    <message>
        <source>%1 is down</source>
        <translation>%1 ist ausgefallen</translation>
    </message>
    <message>
        <source>%1 is still fenced</source>
        <translation>%1 ist noch abgeriegelt</translation>
    </message>
    <message>
        <source>Recovering</source>
        <translation>Holt auf</translation>
    </message>
    <message>
        <source>%1 is gone or being deleted</source>
        <translation>%1 ist weg oder wird gelöscht</translation>
    </message>
    <message>
        <source>Find out who made it.</source>
        <translation>Klären Sie, wer ihn angelegt hat.</translation>
    </message>
    <message>
        <source>%1 does not say which instance is its primary</source>
        <translation>%1 sagt nicht, welche Instanz der Primary ist</translation>
    </message>
    <message>
        <source>Check that the operator is running.</source>
        <translation>Prüfen Sie, ob der Operator läuft.</translation>
    </message>
    <message>
        <source>%1 is the primary, or is about to become it</source>
        <translation>%1 ist der Primary oder wird es gerade</translation>
    </message>
    <message>
        <source>Its disk has the newest data. Bring its node back, or wait until CloudNativePG has failed over to another instance.</source>
        <translation>Seine Disk hat die neuesten Daten. Holen Sie seinen Node zurück, oder warten Sie, bis CloudNativePG auf eine andere Instanz umgeschaltet hat.</translation>
    </message>
    <message>
        <source>The primary is %1, not %2</source>
        <translation>Der Primary ist %1, nicht %2</translation>
    </message>
    <message>
        <source>%1 has the annotation %2, so no new instance would be made</source>
        <translation>%1 hat die Annotation %2, also würde keine neue Instanz angelegt</translation>
    </message>
    <message>
        <source>Find out who set it and why. Then remove it.</source>
        <translation>Klären Sie, wer sie gesetzt hat und warum. Entfernen Sie sie dann.</translation>
    </message>
    <message>
        <source>CloudNativePG makes no new instance while %1 is Pending too</source>
        <translation>CloudNativePG legt keine neue Instanz an, solange auch %1 Pending ist</translation>
    </message>
    <message>
        <source>Bring its node back, or follow Strimzi&apos;s own procedure.</source>
        <translation>Holen Sie seinen Node zurück, oder folgen Sie Strimzis eigener Anleitung.</translation>
    </message>
    <message>
        <source>StrimziPodSet %1 is gone, or no longer lists %2</source>
        <translation>StrimziPodSet %1 ist weg oder führt %2 nicht mehr</translation>
    </message>
    <message>
        <source>The reconciliation of %1 is paused, so the claims would not be made again</source>
        <translation>Der Abgleich von %1 ist angehalten, also würden die Claims nicht neu angelegt</translation>
    </message>
    <message>
        <source>Claim %1 is not one that Strimzi makes</source>
        <translation>Claim %1 ist keiner, den Strimzi anlegt</translation>
    </message>
    <message>
        <source>Strimzi will recreate the pod at once, and its claims when it next reconciles %1</source>
        <translation>Strimzi legt den Pod sofort neu an, und seine Claims beim nächsten Abgleich von %1</translation>
    </message>
    <message numerus="yes">
        <source>It also waits for %n more thing(s).</source>
        <translation>
            <numerusform>Er wartet noch auf %n weitere Sache.</numerusform>
            <numerusform>Er wartet noch auf %n weitere Dinge.</numerusform>
        </translation>
    </message>
    <message>
        <source>its answer is larger than %1 MiB</source>
        <translation>die Antwort ist größer als %1 MiB</translation>
    </message>
    <message>
        <source>you lack the right to get pods/proxy</source>
        <translation>Ihnen fehlt das Recht get auf pods/proxy</translation>
    </message>
    <message>
        <source>the API server could not reach its port %1 (%2)</source>
        <translation>der API-Server hat Port %1 nicht erreicht (%2)</translation>
    </message>
    <message>
        <source>it answers %1 with the status %2</source>
        <translation>er beantwortet %1 mit dem Status %2</translation>
    </message>
    <message>
        <source>Unknot cannot put an old volume back under CloudNativePG, which makes a whole new instance. To read the old data, mount the retained volume in a pod of your own.</source>
        <translation>Unknot kann unter CloudNativePG kein altes Volume wieder einsetzen, denn es entsteht eine ganz neue Instanz. Um die alten Daten zu lesen, binden Sie das behaltene Volume in einen eigenen Pod ein.</translation>
    </message>
    <message>
        <source>The whole instance is replaced, and the new one may have another name.</source>
        <translation>Die ganze Instanz wird ersetzt, und die neue kann anders heißen.</translation>
    </message>
    <message>
        <source>%1 is gone. In its place, %2 is on node %3, with new volumes.</source>
        <translation>%1 ist weg. An seiner Stelle ist %2 auf Node %3, mit neuen Volumes.</translation>
    </message>
    <message>
        <source>%1 and its claims are gone, and nothing has taken its place yet.</source>
        <translation>%1 und seine Claims sind weg, und noch ist nichts an ihre Stelle getreten.</translation>
    </message>
    <message>
        <source>Delete the claim, so that %1 makes an empty one</source>
        <translation>Den Claim löschen, damit %1 einen leeren anlegt</translation>
    </message>
    <message>
        <source>Delete the instance&apos;s Job, with its pods</source>
        <translation>Den Job der Instanz samt seinen Pods löschen</translation>
    </message>
    <message>
        <source>%1 is on node %2, with new volumes.</source>
        <translation>%1 ist auf Node %2, mit neuen Volumes.</translation>
    </message>
    <message>
        <source>%1 to be recreated</source>
        <translation>die Neuanlage von %1</translation>
    </message>
    <message>
        <source>Left to do:</source>
        <translation>Noch zu tun:</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>Mitglied</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Node</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Ready</translation>
    </message>
    <message>
        <source>Its answer</source>
        <translation>Seine Antwort</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>Check by hand:</source>
        <translation>Von Hand prüfen:</translation>
    </message>
    <message>
        <source>Afterwards: %1</source>
        <translation>Danach: %1</translation>
    </message>
    <message>
        <source>%1. No check proves that the last asynchronous writes survived</source>
        <translation>%1. Keine Prüfung beweist, dass die letzten asynchronen Schreibvorgänge erhalten sind</translation>
    </message>
    <message>
        <source>PostgreSQL is not running</source>
        <translation>PostgreSQL läuft nicht</translation>
    </message>
    <message numerus="yes">
        <source>primary, with %n replica(s) streaming</source>
        <translation>
            <numerusform>Primary, mit %n streamenden Replikat</numerusform>
            <numerusform>Primary, mit %n streamenden Replikaten</numerusform>
        </translation>
    </message>
    <message>
        <source>replica</source>
        <translation>Replikat</translation>
    </message>
    <message>
        <source>CloudNativePG has not settled on a primary</source>
        <translation>CloudNativePG hat sich noch auf keinen Primary festgelegt</translation>
    </message>
    <message>
        <source>the primary %1 is not running either, so this disk may be the best copy</source>
        <translation>auch der Primary %1 läuft nicht, also kann diese Disk die beste Kopie sein</translation>
    </message>
    <message>
        <source>PostgreSQL on the primary %1 is fenced or not running</source>
        <translation>PostgreSQL auf dem Primary %1 ist abgeriegelt (fenced) oder läuft nicht</translation>
    </message>
    <message numerus="yes">
        <source>%1 is the running primary, with %n replica(s) streaming</source>
        <translation>
            <numerusform>%1 ist der laufende Primary, mit %n streamenden Replikat</numerusform>
            <numerusform>%1 ist der laufende Primary, mit %n streamenden Replikaten</numerusform>
        </translation>
    </message>
    <message>
        <source>its Cluster is gone</source>
        <translation>sein Cluster ist weg</translation>
    </message>
    <message>
        <source>%1 of %2 instances are Ready</source>
        <translation>%1 von %2 Instanzen sind Ready</translation>
    </message>
    <message>
        <source>has raised an alarm</source>
        <translation>hat einen Alarm ausgelöst</translation>
    </message>
    <message>
        <source>has no quorum</source>
        <translation>hat kein Quorum</translation>
    </message>
    <message>
        <source>is a learner, and has no vote</source>
        <translation>ist ein Learner und hat keine Stimme</translation>
    </message>
    <message>
        <source>is a cluster of its own</source>
        <translation>ist ein eigener Cluster</translation>
    </message>
    <message numerus="yes">
        <source>healthy, with %n peer(s)</source>
        <translation>
            <numerusform>gesund, mit %n Peer</numerusform>
            <numerusform>gesund, mit %n Peers</numerusform>
        </translation>
    </message>
    <message>
        <source>no StatefulSet says how many members etcd has</source>
        <translation>kein StatefulSet sagt, wie viele Mitglieder etcd hat</translation>
    </message>
    <message>
        <source>%1 of etcd&apos;s %2 members are healthy, which is a quorum</source>
        <translation>%1 von %2 etcd-Mitgliedern sind gesund, das ist ein Quorum</translation>
    </message>
    <message>
        <source>only %1 of etcd&apos;s %2 members showed that they are healthy</source>
        <translation>nur %1 von %2 etcd-Mitgliedern haben gezeigt, dass sie gesund sind</translation>
    </message>
    <message>
        <source>%1 is a healthy member of etcd&apos;s quorum again</source>
        <translation>%1 ist wieder ein gesundes Mitglied des etcd-Quorums</translation>
    </message>
    <message>
        <source>%1 has not joined etcd&apos;s quorum yet</source>
        <translation>%1 ist dem etcd-Quorum noch nicht beigetreten</translation>
    </message>
    <message>
        <source>has no cluster manager</source>
        <translation>hat keinen Cluster-Manager</translation>
    </message>
    <message numerus="yes">
        <source>%1, with %n node(s)</source>
        <translation>
            <numerusform>%1, mit %n Node</numerusform>
            <numerusform>%1, mit %n Nodes</numerusform>
        </translation>
    </message>
    <message>
        <source>ECK last saw the cluster red, so some shards have no copy on the other nodes</source>
        <translation>ECK hat den Cluster zuletzt rot gesehen, also haben manche Shards keine Kopie auf den anderen Nodes</translation>
    </message>
    <message>
        <source>the cluster has no manager, so it lacks a quorum, and may need this disk to get one</source>
        <translation>der Cluster hat keinen Manager, also fehlt ihm das Quorum, und er braucht dafür womöglich diese Disk</translation>
    </message>
    <message>
        <source>the list of nodes does not show that %1 has left the cluster</source>
        <translation>die Liste der Nodes zeigt nicht, dass %1 den Cluster verlassen hat</translation>
    </message>
    <message numerus="yes">
        <source>the cluster is %1 without this node, with %n active primary shard(s)</source>
        <translation>
            <numerusform>der Cluster ist ohne diesen Node %1, mit %n aktiven primären Shard</numerusform>
            <numerusform>der Cluster ist ohne diesen Node %1, mit %n aktiven primären Shards</numerusform>
        </translation>
    </message>
    <message>
        <source>no other node gave the cluster&apos;s state</source>
        <translation>kein anderer Node hat den Zustand des Clusters genannt</translation>
    </message>
    <message>
        <source>%1 has not joined the cluster yet</source>
        <translation>%1 ist dem Cluster noch nicht beigetreten</translation>
    </message>
    <message>
        <source>%1 has joined, and the cluster is still %2</source>
        <translation>%1 ist beigetreten, und der Cluster ist noch %2</translation>
    </message>
    <message>
        <source>%1 has joined, and the cluster is green</source>
        <translation>%1 ist beigetreten, und der Cluster ist grün</translation>
    </message>
    <message>
        <source>%1, and nobody holds the leader lock</source>
        <translation>%1, und niemand hält die Leader-Sperre</translation>
    </message>
    <message>
        <source>more than one member says that it is the primary (%1)</source>
        <translation>mehr als ein Mitglied nennt sich Primary (%1)</translation>
    </message>
    <message>
        <source>no member that is left is the primary, so the newest writes may be only on this disk</source>
        <translation>kein verbliebenes Mitglied ist der Primary, also liegen die neuesten Schreibvorgänge womöglich nur auf dieser Disk</translation>
    </message>
    <message>
        <source>%1 runs as the primary, but does not hold the leader lock</source>
        <translation>%1 läuft als Primary, hält aber die Leader-Sperre nicht</translation>
    </message>
    <message numerus="yes">
        <source>%1 is the running primary and holds the leader lock, with %n replica(s) streaming</source>
        <translation>
            <numerusform>%1 ist der laufende Primary und hält die Leader-Sperre, mit %n streamenden Replikat</numerusform>
            <numerusform>%1 ist der laufende Primary und hält die Leader-Sperre, mit %n streamenden Replikaten</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 does not stream from the primary yet</source>
        <translation>%1 streamt noch nicht vom Primary</translation>
    </message>
    <message>
        <source>%1 streams from %2, and has replayed all that was written before the unbind</source>
        <translation>%1 streamt von %2 und hat alles eingespielt, was vor dem Unbind geschrieben wurde</translation>
    </message>
    <message>
        <source>Once the broker is back under a new id, decommission its old id %1. After this, the old disk cannot be restored.</source>
        <translation>Sobald der Broker unter neuer ID zurück ist, legen Sie seine alte ID %1 still (decommission). Danach lässt sich die alte Disk nicht mehr wiederherstellen.</translation>
    </message>
    <message>
        <source>The broker comes back under a new id. Find its old id, which is not alive, and pass it to rpk redpanda admin brokers decommission --force. After that, the old disk cannot be restored.</source>
        <translation>Der Broker kommt unter neuer ID zurück. Suchen Sie seine alte ID, die nicht lebt, und geben Sie sie an rpk redpanda admin brokers decommission --force. Danach lässt sich die alte Disk nicht mehr wiederherstellen.</translation>
    </message>
    <message>
        <source>no broker has the address of %1, so its id is unknown</source>
        <translation>kein Broker hat die Adresse von %1, also ist seine ID unbekannt</translation>
    </message>
    <message>
        <source>only %1 of Redpanda&apos;s %2 brokers are left, which is no quorum</source>
        <translation>nur %1 von %2 Redpanda-Brokern sind übrig, das ist kein Quorum</translation>
    </message>
    <message>
        <source>Redpanda does not show a live leader for every partition</source>
        <translation>Redpanda zeigt nicht für jede Partition einen lebenden Leader</translation>
    </message>
    <message numerus="yes">
        <source>%1 of Redpanda&apos;s %2 brokers are up, with a live majority and leader for the %n partition(s) on this disk</source>
        <translation>
            <numerusform>%1 von %2 Redpanda-Brokern laufen, mit lebender Mehrheit und Leader für die %n Partition auf dieser Disk</numerusform>
            <numerusform>%1 von %2 Redpanda-Brokern laufen, mit lebender Mehrheit und Leader für die %n Partitionen auf dieser Disk</numerusform>
        </translation>
    </message>
    <message>
        <source>Redpanda has no controller, so it lacks a quorum, and may need this disk to get one</source>
        <translation>Redpanda hat keinen Controller, also fehlt ihm das Quorum, und es braucht dafür womöglich diese Disk</translation>
    </message>
    <message>
        <source>the brokers that answered have not formed a cluster</source>
        <translation>die Broker, die geantwortet haben, haben keinen Cluster gebildet</translation>
    </message>
    <message>
        <source>no broker sees a controller</source>
        <translation>kein Broker sieht einen Controller</translation>
    </message>
    <message>
        <source>%1 has not joined Redpanda yet</source>
        <translation>%1 ist Redpanda noch nicht beigetreten</translation>
    </message>
    <message>
        <source>%1 has joined as broker %2, and stays empty until its old id is decommissioned</source>
        <translation>%1 ist als Broker %2 beigetreten und bleibt leer, bis seine alte ID stillgelegt ist</translation>
    </message>
    <message>
        <source>%1 has joined as broker %2, and its old id is being decommissioned</source>
        <translation>%1 ist als Broker %2 beigetreten, und seine alte ID wird stillgelegt</translation>
    </message>
    <message>
        <source>%1 has joined as broker %2, its old id is gone, and no partition is under-replicated</source>
        <translation>%1 ist als Broker %2 beigetreten, seine alte ID ist weg, und keiner Partition fehlt ein Replikat</translation>
    </message>
    <message>
        <source>The old id %1 of %2 is still a member</source>
        <translation>Die alte ID %1 von %2 ist noch Mitglied</translation>
    </message>
    <message>
        <source>It is unknown whether the id on the old disk is still a member: %1</source>
        <translation>Es ist unbekannt, ob die ID auf der alten Disk noch Mitglied ist: %1</translation>
    </message>
    <message>
        <source>sees the controller, and %1 of %2 brokers up</source>
        <translation>sieht den Controller, und %1 von %2 Brokern laufen</translation>
    </message>
    <message>
        <source>sees no controller</source>
        <translation>sieht keinen Controller</translation>
    </message>
    <message>
        <source>its metrics do not have the names of Strimzi&apos;s example rules</source>
        <translation>seine Metriken haben nicht die Namen aus Strimzis Beispielregeln</translation>
    </message>
    <message>
        <source>active controller</source>
        <translation>aktiver Controller</translation>
    </message>
    <message numerus="yes">
        <source>leads %n partition(s)</source>
        <translation>
            <numerusform>führt %n Partition</numerusform>
            <numerusform>führt %n Partitionen</numerusform>
        </translation>
    </message>
    <message>
        <source>Kafka has no active controller, so no other broker can take over this one&apos;s partitions</source>
        <translation>Kafka hat keinen aktiven Controller, also kann kein anderer Broker die Partitionen dieses Brokers übernehmen</translation>
    </message>
    <message>
        <source>Kafka has elected a leader that was not in sync, so some records may be only on this disk</source>
        <translation>Kafka hat einen Leader gewählt, der nicht synchron war, also liegen manche Datensätze womöglich nur auf dieser Disk</translation>
    </message>
    <message numerus="yes">
        <source>Kafka has %n partition(s) with fewer replicas in sync than the minimum</source>
        <translation>
            <numerusform>Kafka hat %n Partition mit weniger synchronen Replikaten als dem Minimum</numerusform>
            <numerusform>Kafka hat %n Partitionen mit weniger synchronen Replikaten als dem Minimum</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is not an active broker yet, or some partitions have no leader</source>
        <translation>%1 ist noch kein aktiver Broker, oder manche Partitionen haben keinen Leader</translation>
    </message>
    <message numerus="yes">
        <source>Kafka still has %n under-replicated partition(s)</source>
        <translation>
            <numerusform>Kafka hat noch %n Partition, der ein Replikat fehlt</numerusform>
            <numerusform>Kafka hat noch %n Partitionen, denen ein Replikat fehlt</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is an active broker, and no partition is under-replicated</source>
        <translation>%1 ist ein aktiver Broker, und keiner Partition fehlt ein Replikat</translation>
    </message>
    <message>
        <source>%1 is not Ready yet</source>
        <translation>%1 ist noch nicht Ready</translation>
    </message>
    <message>
        <source>%1 is Ready. %2</source>
        <translation>%1 ist Ready. %2</translation>
    </message>
    <message>
        <source>Its cache fills by itself</source>
        <translation>Sein Cache füllt sich von selbst</translation>
    </message>
    <message>
        <source>Safe to give up: %1</source>
        <translation>Kann aufgegeben werden: %1</translation>
    </message>
    <message>
        <source>Data can be lost: %1</source>
        <translation>Daten können verloren gehen: %1</translation>
    </message>
    <message>
        <source>It is unknown whether other replicas hold the data: %1</source>
        <translation>Es ist unbekannt, ob andere Replikate die Daten haben: %1</translation>
    </message>
    <message>
        <source>--no-probes forbids asking it</source>
        <translation>--no-probes verbietet, die Anwendung zu fragen</translation>
    </message>
    <message>
        <source>no member is running that could be asked</source>
        <translation>es läuft kein Mitglied, das man fragen könnte</translation>
    </message>
    <message>
        <source>gives up its disk</source>
        <translation>gibt seine Disk auf</translation>
    </message>
    <message>
        <source>not asked</source>
        <translation>nicht gefragt</translation>
    </message>
    <message>
        <source>not running</source>
        <translation>läuft nicht</translation>
    </message>
    <message>
        <source>its answer is not one that Unknot understands</source>
        <translation>Unknot versteht seine Antwort nicht</translation>
    </message>
    <message>
        <source>The disk of claim %1 can only be used within %2, where %3</source>
        <translation>Die Disk von Claim %1 ist nur in %2 nutzbar. Dort gilt: %3</translation>
    </message>
    <message>
        <source>Replicas</source>
        <translation>Replikate</translation>
    </message>
    <message>
        <source>Show the members</source>
        <translation>Mitglieder zeigen</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Mitglieder</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Ask the other replicas</source>
        <translation>Die anderen Replikate fragen</translation>
    </message>
    <message>
        <source>the cluster has no shard at all, so it may have started from nothing</source>
        <translation>der Cluster hat gar keinen Shard, er hat also vielleicht leer begonnen</translation>
    </message>
    <message>
        <source>Kafka&apos;s metrics lack the count of active brokers, or of partitions that are short of replicas</source>
        <translation>in Kafkas Metriken fehlt die Zahl der aktiven Broker oder der Partitionen mit zu wenigen Replikaten</translation>
    </message>
    <message>
        <source>the brokers that answered lead %1 of %2 partitions</source>
        <translation>die Broker, die geantwortet haben, führen %1 von %2 Partitionen</translation>
    </message>
    <message numerus="yes">
        <source>Kafka counts %n broker(s) as active, and %1 answered</source>
        <translation>
            <numerusform>Kafka zählt %n Broker als aktiv, und %1 haben geantwortet</numerusform>
            <numerusform>Kafka zählt %n Broker als aktiv, und %1 haben geantwortet</numerusform>
        </translation>
    </message>
    <message>
        <source>Kafka&apos;s metrics do not say whether it has elected a leader that was not in sync</source>
        <translation>Kafkas Metriken sagen nicht, ob ein nicht synchroner Leader gewählt wurde</translation>
    </message>
    <message>
        <source>protected</source>
        <translation>geschützt</translation>
    </message>
    <message>
        <source>Needless protection</source>
        <translation>Unnötiger Schutz</translation>
    </message>
    <message>
        <source>Kept by its protection</source>
        <translation>Nur durch Schutz erhalten</translation>
    </message>
    <message>
        <source>%1 has no owner, so the garbage collector leaves it alone</source>
        <translation>%1 hat keinen Besitzer, daher lässt der Garbage Collector es in Ruhe</translation>
    </message>
    <message>
        <source>protects</source>
        <translation>schützt</translation>
    </message>
    <message>
        <source>Retire %1</source>
        <translation>%1 stilllegen</translation>
    </message>
    <message>
        <source>Nothing is broken yet. %1</source>
        <translation>Noch ist nichts kaputt. %1</translation>
    </message>
    <message>
        <source>%1 This API server is too old to protect it.</source>
        <translation>%1 Dieser API-Server ist zu alt, um es zu schützen.</translation>
    </message>
    <message>
        <source>The simplyblock operator is running (pod %1).</source>
        <translation>Der simplyblock-Operator läuft (Pod %1).</translation>
    </message>
    <message>
        <source>No running pod has the labels of the simplyblock operator.</source>
        <translation>Kein laufender Pod hat die Labels des simplyblock-Operators.</translation>
    </message>
    <message>
        <source>The admission policy %1 refuses to delete %2</source>
        <translation>Die Admission-Policy %1 verweigert das Löschen von %2</translation>
    </message>
    <message>
        <source>%1 is already being deleted, and no policy can take that back.</source>
        <translation>%1 wird schon gelöscht, und keine Policy kann das zurücknehmen.</translation>
    </message>
    <message>
        <source>The API server applies no policy to its own admission settings.</source>
        <translation>Der API-Server wendet keine Policy auf seine eigenen Admission-Einstellungen an.</translation>
    </message>
    <message>
        <source>Put that policy in force</source>
        <translation>Diese Policy in Kraft setzen</translation>
    </message>
    <message>
        <source>Checking with a dry run that %1 cannot be deleted</source>
        <translation>Ein Probelauf prüft, dass %1 nicht gelöscht werden kann</translation>
    </message>
    <message>
        <source>%1 was deleted before its protection was in force.</source>
        <translation>%1 wurde gelöscht, bevor sein Schutz in Kraft war.</translation>
    </message>
    <message>
        <source>The API server still allows the deletion of %1, so it does not enforce the policy %2.</source>
        <translation>Der API-Server erlaubt das Löschen von %1 weiterhin, setzt die Policy %2 also nicht durch.</translation>
    </message>
    <message>
        <source>The API server would refuse a pod with the account %1, so no pod was restarted: %2</source>
        <translation>Der API-Server würde einen Pod mit dem Account %1 ablehnen, daher wurde kein Pod neu gestartet: %2</translation>
    </message>
    <message>
        <source>No dry run of a pod with the account %1: %2</source>
        <translation>Kein Probelauf eines Pods mit dem Account %1: %2</translation>
    </message>
    <message>
        <source>Namespace %1 is migrated: each StorageNodeSet runs on an account of its own.</source>
        <translation>Namespace %1 ist migriert: Jedes StorageNodeSet läuft mit einem eigenen Account.</translation>
    </message>
    <message>
        <source>Give each set its own account</source>
        <translation>Jedem Set einen eigenen Account geben</translation>
    </message>
    <message>
        <source>Restarts some pods once.</source>
        <translation>Startet einige Pods einmal neu.</translation>
    </message>
    <message numerus="yes">
        <source>Restarts %n pod(s) once.</source>
        <translation>
            <numerusform>Startet %n Pod einmal neu.</numerusform>
            <numerusform>Startet %n Pods einmal neu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Restarts %n pod(s) once if %1 keeps the present account, and otherwise %2.</source>
        <translation>
            <numerusform>Startet %n Pod einmal neu, wenn %1 den bisherigen Account behält, sonst %2.</numerusform>
            <numerusform>Startet %n Pods einmal neu, wenn %1 den bisherigen Account behält, sonst %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>a pod or a DaemonSet uses %1</source>
        <translation>ein Pod oder ein DaemonSet nutzt %1</translation>
    </message>
    <message>
        <source>%1 wrote the account %2 back into %3. %4 While that operator runs, protect the shared account instead.</source>
        <translation>%1 hat den Account %2 in %3 zurückgeschrieben. %4 Solange dieser Operator läuft, schützen Sie stattdessen den geteilten Account.</translation>
    </message>
    <message>
        <source>Each set has an account of its own, but some pods may still need the shared one.</source>
        <translation>Jedes Set hat einen eigenen Account, aber einige Pods brauchen vielleicht noch den geteilten.</translation>
    </message>
    <message>
        <source>The API server serves ValidatingAdmissionPolicies</source>
        <translation>Der API-Server bietet ValidatingAdmissionPolicies an</translation>
    </message>
    <message>
        <source>The API server has no ValidatingAdmissionPolicies, which came with Kubernetes 1.30</source>
        <translation>Der API-Server hat keine ValidatingAdmissionPolicies, die mit Kubernetes 1.30 kamen</translation>
    </message>
    <message>
        <source>You lack the right to %1</source>
        <translation>Ihnen fehlt das Recht: %1</translation>
    </message>
    <message>
        <source>The admission policies could not be read: %1</source>
        <translation>Die Admission-Policies konnten nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>%1 is protected: the API server refused a dry run of its deletion.</source>
        <translation>%1 ist geschützt: Der API-Server hat einen Probelauf des Löschens abgelehnt.</translation>
    </message>
    <message>
        <source>Nothing keeps %1 from being deleted.</source>
        <translation>Nichts verhindert das Löschen von %1.</translation>
    </message>
    <message>
        <source>Have the API server refuse to delete %1. No pod restarts.</source>
        <translation>Den API-Server das Löschen von %1 verweigern lassen. Kein Pod startet neu.</translation>
    </message>
    <message>
        <source>Namespace %1 can still be deleted, with the object in it.</source>
        <translation>Namespace %1 kann weiterhin gelöscht werden, samt dem Objekt.</translation>
    </message>
    <message>
        <source>can be deleted</source>
        <translation>kann gelöscht werden</translation>
    </message>
    <message>
        <source>Protect it</source>
        <translation>Schützen</translation>
    </message>
    <message>
        <source>No restart. Adds an admission policy that refuses its deletion.</source>
        <translation>Kein Neustart. Fügt eine Admission-Policy hinzu, die das Löschen verweigert.</translation>
    </message>
    <message>
        <source>The protection of %1 is lifted at the end.</source>
        <translation>Der Schutz von %1 wird am Ende aufgehoben.</translation>
    </message>
    <message numerus="yes">
        <source>Finish retiring %1: delete %n object(s) that only it needed.</source>
        <translation>
            <numerusform>Das Stilllegen von %1 abschließen: %n Objekt löschen, das nur dafür gebraucht wurde.</numerusform>
            <numerusform>Das Stilllegen von %1 abschließen: %n Objekte löschen, die nur dafür gebraucht wurden.</numerusform>
        </translation>
    </message>
    <message>
        <source>left over</source>
        <translation>übrig</translation>
    </message>
    <message>
        <source>%1 may still be protected: %2.</source>
        <translation>%1 ist vielleicht noch geschützt: %2.</translation>
    </message>
    <message>
        <source>its owner may not be gone yet</source>
        <translation>sein Besitzer ist vielleicht noch nicht weg</translation>
    </message>
    <message>
        <source>the API server has no ValidatingAdmissionPolicies</source>
        <translation>der API-Server hat keine ValidatingAdmissionPolicies</translation>
    </message>
    <message>
        <source>you lack the right to %1</source>
        <translation>Ihnen fehlt das Recht: %1</translation>
    </message>
    <message>
        <source>%1 is protected</source>
        <translation>%1 ist geschützt</translation>
    </message>
    <message>
        <source>%1 has an owner that stays, so the garbage collector leaves it alone</source>
        <translation>%1 hat einen Besitzer, der bleibt, daher lässt der Garbage Collector es in Ruhe</translation>
    </message>
    <message>
        <source>Plan again as a user who may list its owners.</source>
        <translation>Planen Sie neu als jemand, der seine Besitzer auflisten darf.</translation>
    </message>
    <message>
        <source>The protection is lifted, but something has deleted %1.</source>
        <translation>Der Schutz ist aufgehoben, aber etwas hat %1 gelöscht.</translation>
    </message>
    <message>
        <source>The protection is lifted, and %1 is still there.</source>
        <translation>Der Schutz ist aufgehoben, und %1 ist noch da.</translation>
    </message>
    <message>
        <source>Lift the protection of %1. No pod restarts.</source>
        <translation>Den Schutz von %1 aufheben. Kein Pod startet neu.</translation>
    </message>
    <message>
        <source>If GitOps deploys the policy, remove it there afterwards, or it comes back.</source>
        <translation>Wenn GitOps die Policy ausrollt, entfernen Sie sie danach dort, sonst kommt sie zurück.</translation>
    </message>
    <message>
        <source>Copy as YAML</source>
        <translation>Als YAML kopieren</translation>
    </message>
    <message numerus="yes">
        <source>Stuck pods have disks in %n more place(s)</source>
        <translation>
            <numerusform>Feststeckende Pods haben Disks an %n weiteren Ort</numerusform>
            <numerusform>Feststeckende Pods haben Disks an %n weiteren Orten</numerusform>
        </translation>
    </message>
    <message>
        <source>it does not fit into memory</source>
        <translation>es passt nicht in den Speicher</translation>
    </message>
    <message>
        <source>%1 is cut off</source>
        <translation>%1 ist abgeschnitten</translation>
    </message>
    <message>
        <source>Collect %1 again, or connect to the cluster.</source>
        <translation>Erfassen Sie %1 erneut, oder verbinden Sie sich mit dem Cluster.</translation>
    </message>
    <message>
        <source>its owners %1</source>
        <translation>seinen Besitzern %1</translation>
    </message>
    <message>
        <source>Deleting %1 would also delete %2, which has no selector and may serve every %3.</source>
        <translation>Das Löschen von %1 würde auch %2 löschen, das keinen Selektor hat und vielleicht jedem %3 dient.</translation>
    </message>
    <message>
        <source>Nothing shows who uses a Service without a selector</source>
        <translation>Nichts zeigt, wer einen Service ohne Selektor nutzt</translation>
    </message>
    <message>
        <source>%1. To keep the protection, apply plan protect first.</source>
        <translation>%1. Um den Schutz zu behalten, wenden Sie zuerst plan protect an.</translation>
    </message>
    <message>
        <source>Widen or clear the selector under Options.</source>
        <translation>Erweitern oder leeren Sie den Selektor unter Optionen.</translation>
    </message>
    <message>
        <source>Its pod cannot be scheduled.</source>
        <translation>Sein Pod kann nicht eingeplant werden.</translation>
    </message>
    <message>
        <source>It holds old data, and any claim may bind it.</source>
        <translation>Es enthält alte Daten, und jeder Claim kann es binden.</translation>
    </message>
    <message>
        <source>Its claim was not read.</source>
        <translation>Sein Claim wurde nicht gelesen.</translation>
    </message>
    <message>
        <source>Its nodes were not read.</source>
        <translation>Seine Nodes wurden nicht gelesen.</translation>
    </message>
    <message>
        <source>No node that could use it is up.</source>
        <translation>Kein Node, der es nutzen könnte, läuft.</translation>
    </message>
    <message>
        <source>Not read, and so not shown: %1.</source>
        <translation>Nicht gelesen und daher nicht gezeigt: %1.</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>Nutzt</translation>
    </message>
    <message>
        <source>Nothing that Unknot reads</source>
        <translation>Nichts, was Unknot liest</translation>
    </message>
    <message>
        <source>Owned by</source>
        <translation>Gehört zu</translation>
    </message>
    <message>
        <source>It has no owner</source>
        <translation>Es hat keinen Besitzer</translation>
    </message>
    <message>
        <source>Owns</source>
        <translation>Besitzt</translation>
    </message>
    <message>
        <source>Nothing that was read</source>
        <translation>Nichts, was gelesen wurde</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>Genutzt von</translation>
    </message>
    <message>
        <source>Top owners</source>
        <translation>Oberste Besitzer</translation>
    </message>
    <message>
        <source>The graph shows the first %1 of %2 top owners. Open any from the list.</source>
        <translation>Der Graph zeigt die ersten %1 von %2 obersten Besitzern. Jeder lässt sich aus der Liste öffnen.</translation>
    </message>
    <message>
        <source>its node is gone</source>
        <translation>sein Node ist weg</translation>
    </message>
    <message>
        <source>its node is down</source>
        <translation>sein Node ist ausgefallen</translation>
    </message>
    <message>
        <source>no status</source>
        <translation>kein Status</translation>
    </message>
    <message>
        <source>Its data is on %1</source>
        <translation>Seine Daten liegen auf %1</translation>
    </message>
    <message>
        <source>Its data is on %1, at %2</source>
        <translation>Seine Daten liegen auf %1, unter %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n incident(s)</source>
        <translation>
            <numerusform>%1 in %n Vorfall</numerusform>
            <numerusform>%1 in %n Vorfällen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n outage(s)</source>
        <translation>
            <numerusform>%n Ausfall</numerusform>
            <numerusform>%n Ausfälle</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 with data at risk</source>
        <translation>%1 mit gefährdeten Daten</translation>
    </message>
    <message numerus="yes">
        <source>%n hazard(s)</source>
        <translation>
            <numerusform>%n Gefahr</numerusform>
            <numerusform>%n Gefahren</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to tidy up</source>
        <translation>%1 zum Aufräumen</translation>
    </message>
    <message>
        <source>not all alike</source>
        <translation>nicht alle gleich</translation>
    </message>
    <message>
        <source>Spared: %1.</source>
        <translation>Verschont: %1.</translation>
    </message>
    <message>
        <source>To finish, open this run&apos;s report.</source>
        <translation>Öffnen Sie zum Abschließen den Bericht dieses Laufs.</translation>
    </message>
    <message numerus="yes">
        <source>The data of %n volume(s) is retained.</source>
        <translation>
            <numerusform>Die Daten von %n Volume bleiben erhalten.</numerusform>
            <numerusform>Die Daten von %n Volumes bleiben erhalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>All %1 safety gates pass</source>
        <translation>Alle %1 Sicherheits-Gates sind bestanden</translation>
    </message>
    <message>
        <source>Only %1 of %2 safety gates pass</source>
        <translation>Nur %1 von %2 Sicherheits-Gates sind bestanden</translation>
    </message>
    <message>
        <source>It is not proven that the pod will run afterwards</source>
        <translation>Es ist nicht bewiesen, dass der Pod danach läuft</translation>
    </message>
    <message>
        <source>Audit trail</source>
        <translation>Audit-Protokoll</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitverlauf</translation>
    </message>
    <message>
        <source>Before you go on</source>
        <translation>Bevor Sie fortfahren</translation>
    </message>
    <message>
        <source>What will be written</source>
        <translation>Was geschrieben wird</translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>Gut zu wissen</translation>
    </message>
    <message>
        <source>Namespace %1</source>
        <translation>Namespace %1</translation>
    </message>
    <message numerus="yes">
        <source>Give up %n disk(s)</source>
        <translation>
            <numerusform>%n Disk aufgeben</numerusform>
            <numerusform>%n Disks aufgeben</numerusform>
        </translation>
    </message>
    <message>
        <source>Cluster and namespace</source>
        <translation>Cluster und Namespace</translation>
    </message>
    <message>
        <source>Steps and proof</source>
        <translation>Schritte und Beweis</translation>
    </message>
    <message>
        <source>Left to do</source>
        <translation>Noch zu tun</translation>
    </message>
    <message>
        <source>sent before the revert</source>
        <translation>vor der Rücknahme gesendet</translation>
    </message>
    <message>
        <source>done</source>
        <translation>erledigt</translation>
    </message>
    <message>
        <source>not sent</source>
        <translation>nicht gesendet</translation>
    </message>
    <message>
        <source>not confirmed</source>
        <translation>nicht bestätigt</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ausführung</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Abschnitt</translation>
    </message>
    <message>
        <source>not there</source>
        <translation>nicht vorhanden</translation>
    </message>
    <message>
        <source>Show as a list</source>
        <translation>Als Liste zeigen</translation>
    </message>
    <message numerus="yes">
        <source>Still laying out %n object(s)…</source>
        <translation>
            <numerusform>%n Objekt wird noch angeordnet…</numerusform>
            <numerusform>%n Objekte werden noch angeordnet…</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel, and show the list</source>
        <translation>Abbrechen und Liste zeigen</translation>
    </message>
    <message>
        <source>The next tab</source>
        <translation>Nächster Tab</translation>
    </message>
    <message>
        <source>Search anything</source>
        <translation>Alles durchsuchen</translation>
    </message>
    <message>
        <source>If it is drained</source>
        <translation>Bei einem Drain</translation>
    </message>
    <message>
        <source>If it is lost</source>
        <translation>Bei Verlust</translation>
    </message>
    <message>
        <source>Open the proof</source>
        <translation>Beweis öffnen</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Blockiert</translation>
    </message>
    <message>
        <source>Does harm</source>
        <translation>Richtet Schaden an</translation>
    </message>
    <message>
        <source>No harm foreseen</source>
        <translation>Kein Schaden absehbar</translation>
    </message>
    <message numerus="yes">
        <source>%n Ready pod(s)</source>
        <translation>
            <numerusform>%n bereiter Pod</numerusform>
            <numerusform>%n bereite Pods</numerusform>
        </translation>
    </message>
    <message>
        <source>The selected node or zone</source>
        <translation>Gewählter Node oder gewählte Zone</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n Node</numerusform>
            <numerusform>%n Nodes</numerusform>
        </translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>Local disks</source>
        <translation>Lokale Disks</translation>
    </message>
    <message>
        <source>Worth a look</source>
        <translation>Einen Blick wert</translation>
    </message>
    <message>
        <source>Incidents by severity</source>
        <translation>Vorfälle nach Schwere</translation>
    </message>
    <message>
        <source>Filter the incidents</source>
        <translation>Vorfälle filtern</translation>
    </message>
    <message>
        <source>Incidents</source>
        <translation>Vorfälle</translation>
    </message>
    <message>
        <source>%1 of %2 Ready</source>
        <translation>%1 von %2 bereit</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>Pods</source>
        <translation>Pods</translation>
    </message>
    <message>
        <source>Lose majority</source>
        <translation>Ohne Mehrheit</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>Zonen</translation>
    </message>
    <message>
        <source>others</source>
        <translation>andere</translation>
    </message>
    <message>
        <source>The worst %1 of %2.</source>
        <translation>Die schlimmsten %1 von %2.</translation>
    </message>
    <message>
        <source>A group is a StatefulSet or an operator&apos;s cluster. This counts its Ready pods, and does not ask whether the application needs a majority.</source>
        <translation>Eine Gruppe ist ein StatefulSet oder der Cluster eines Operators. Gezählt werden bereite Pods; ob die Anwendung eine Mehrheit braucht, wird nicht gefragt.</translation>
    </message>
    <message>
        <source>Filter by any column</source>
        <translation>In allen Spalten filtern</translation>
    </message>
    <message>
        <source>Groups that would lose their majority</source>
        <translation>Gruppen, die ihre Mehrheit verlören</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Can a node be drained?</source>
        <translation>Kann ein Node geleert werden?</translation>
    </message>
    <message>
        <source>Which disks are at risk?</source>
        <translation>Welche Disks sind gefährdet?</translation>
    </message>
    <message>
        <source>Each claim and volume, and where it is</source>
        <translation>Jeder Claim und jedes Volume, und wo sie liegen</translation>
    </message>
    <message>
        <source>Who owns what?</source>
        <translation>Wem gehört was?</translation>
    </message>
    <message>
        <source>The graph of any namespace or object</source>
        <translation>Der Graph jedes Namespace und Objekts</translation>
    </message>
    <message>
        <source>%1, the most harmful first.</source>
        <translation>%1, die schädlichsten zuerst.</translation>
    </message>
    <message numerus="yes">
        <source>%n kind(s) not read</source>
        <translation>
            <numerusform>%n Typ nicht gelesen</numerusform>
            <numerusform>%n Typen nicht gelesen</numerusform>
        </translation>
    </message>
    <message>
        <source>What a scan looks for</source>
        <translation>Wonach ein Scan sucht</translation>
    </message>
    <message>
        <source>Claims and volumes that are being deleted while their data is needed</source>
        <translation>Claims und Volumes, die gelöscht werden, obwohl ihre Daten gebraucht werden</translation>
    </message>
    <message>
        <source>Deletions, drains and rollouts that cannot finish</source>
        <translation>Löschungen, Drains und Rollouts, die nicht fertig werden</translation>
    </message>
    <message>
        <source>Relations</source>
        <translation>Beziehungen</translation>
    </message>
    <message>
        <source>Can it be drained?</source>
        <translation>Drain möglich?</translation>
    </message>
    <message>
        <source>What if I delete it?</source>
        <translation>Was, wenn ich es lösche?</translation>
    </message>
    <message>
        <source>It is not among the objects that were read.</source>
        <translation>Es ist nicht unter den gelesenen Objekten.</translation>
    </message>
    <message>
        <source>Cluster-scoped</source>
        <translation>Clusterweit</translation>
    </message>
    <message>
        <source>Who owns what outside any namespace</source>
        <translation>Wem was außerhalb der Namespaces gehört</translation>
    </message>
    <message>
        <source>Who owns what in %1</source>
        <translation>Wem was in %1 gehört</translation>
    </message>
    <message>
        <source>Open the incident</source>
        <translation>Vorfall öffnen</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Grenzen</translation>
    </message>
    <message>
        <source>Kind and status</source>
        <translation>Typ und Status</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>At risk</source>
        <translation>Gefährdet</translation>
    </message>
    <message>
        <source>Stranded</source>
        <translation>Gestrandet</translation>
    </message>
    <message>
        <source>Retained</source>
        <translation>Aufbewahrt</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>No volume</source>
        <translation>Kein Volume</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>Unused</source>
        <translation>Ungenutzt</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>In Gebrauch</translation>
    </message>
    <message>
        <source>Volume %1 names no node or zone.</source>
        <translation>Volume %1 nennt weder Node noch Zone.</translation>
    </message>
    <message>
        <source>Volume %1 is on %2.</source>
        <translation>Volume %1 liegt auf %2.</translation>
    </message>
    <message>
        <source>Its data stays if the claim is deleted.</source>
        <translation>Seine Daten bleiben, wenn der Claim gelöscht wird.</translation>
    </message>
    <message>
        <source>Claims and volumes</source>
        <translation>Claims und Volumes</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Claim</source>
        <translation>Claim</translation>
    </message>
    <message>
        <source>Pod</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>Node or zone</source>
        <translation>Node oder Zone</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Policy</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>The selected disk</source>
        <translation>Gewählte Disk</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation>%1 schließen</translation>
    </message>
    <message>
        <source>Open tabs</source>
        <translation>Offene Tabs</translation>
    </message>
    <message>
        <source>Outage</source>
        <translation>Ausfall</translation>
    </message>
    <message>
        <source>Data at risk</source>
        <translation>Daten gefährdet</translation>
    </message>
    <message>
        <source>Hazard</source>
        <translation>Gefahr</translation>
    </message>
    <message>
        <source>Hygiene</source>
        <translation>Hygiene</translation>
    </message>
    <message>
        <source>for %1</source>
        <translation>Dauer: %1</translation>
    </message>
    <message>
        <source>No findings</source>
        <translation>Keine Befunde</translation>
    </message>
    <message>
        <source>PRODUCTION</source>
        <translation>PRODUKTION</translation>
    </message>
    <message>
        <source>These have a finding. Type to search all objects.</source>
        <translation>Diese haben einen Befund. Tippen Sie, um alle Objekte zu durchsuchen.</translation>
    </message>
    <message>
        <source>Not every kind was read.</source>
        <translation>Nicht jeder Typ wurde gelesen.</translation>
    </message>
    <message>
        <source>This tab reads only %1.</source>
        <translation>Dieser Tab liest nur %1.</translation>
    </message>
    <message>
        <source>A name, a part of one, or the text of an alert</source>
        <translation>Ein Name, ein Teil davon oder der Text eines Alarms</translation>
    </message>
    <message>
        <source>As of %1</source>
        <translation>Stand %1</translation>
    </message>
    <message>
        <source>Nothing was read</source>
        <translation>Nichts wurde gelesen</translation>
    </message>
    <message>
        <source>As of %1 ago</source>
        <translation>Stand: %1 alt</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Disconnected</source>
        <translation>Getrennt</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Live</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Verbindung</translation>
    </message>
    <message>
        <source>checked %1 ago</source>
        <translation>geprüft, %1 her</translation>
    </message>
    <message>
        <source>No findings %1 ago</source>
        <translation>Keine Befunde, %1 her</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>The last check failed</source>
        <translation>Die letzte Prüfung schlug fehl</translation>
    </message>
    <message numerus="yes">
        <source>Check %n cluster(s)</source>
        <translation>
            <numerusform>%n Cluster prüfen</numerusform>
            <numerusform>%n Cluster prüfen</numerusform>
        </translation>
    </message>
    <message>
        <source>Tick some to check</source>
        <translation>Zum Prüfen anhaken</translation>
    </message>
    <message>
        <source>Forget…</source>
        <translation>Entfernen…</translation>
    </message>
    <message>
        <source>On node %1</source>
        <translation>Auf Node %1</translation>
    </message>
    <message>
        <source>Mounts %1</source>
        <translation>Bindet %1 ein</translation>
    </message>
    <message>
        <source>Reclaim policy %1</source>
        <translation>Reclaim-Policy %1</translation>
    </message>
    <message>
        <source>Controlled by %1</source>
        <translation>Gesteuert von %1</translation>
    </message>
    <message>
        <source>Created %1 ago</source>
        <translation>Alter: %1</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>Von Dauer</translation>
    </message>
    <message>
        <source>Does not last</source>
        <translation>Nicht von Dauer</translation>
    </message>
    <message>
        <source>May not last</source>
        <translation>Evtl. nicht von Dauer</translation>
    </message>
    <message>
        <source>Who owns and uses it?</source>
        <translation>Wem gehört es, wer nutzt es?</translation>
    </message>
    <message>
        <source>Use the whole height</source>
        <translation>Ganze Höhe nutzen</translation>
    </message>
    <message>
        <source>Severity and verdict</source>
        <translation>Schwere und Urteil</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>What it creates</source>
        <translation>Was es anlegt</translation>
    </message>
    <message>
        <source>What was checked</source>
        <translation>Was geprüft wurde</translation>
    </message>
    <message>
        <source>In an open cluster</source>
        <translation>In einem offenen Cluster</translation>
    </message>
    <message>
        <source>Paste a name from an alert, to get to its cause</source>
        <translation>Einen Namen aus einem Alarm einfügen, um zur Ursache zu kommen</translation>
    </message>
    <message>
        <source>The pods of its namespace were not read.</source>
        <translation>Die Pods seines Namespace wurden nicht gelesen.</translation>
    </message>
    <message>
        <source>Cannot tell</source>
        <translation>Nicht zu sagen</translation>
    </message>
    <message>
        <source>StatefulSets and operators&apos; clusters</source>
        <translation>StatefulSets und Cluster von Operatoren</translation>
    </message>
    <message>
        <source>No node or zone to show.</source>
        <translation>Kein Node und keine Zone anzuzeigen.</translation>
    </message>
    <message>
        <source>Down without a finding</source>
        <translation>Ausgefallen ohne Befund</translation>
    </message>
    <message>
        <source>At risk, stranded</source>
        <translation>Gefährdet, gestrandet</translation>
    </message>
    <message>
        <source>In an incident</source>
        <translation>In einem Vorfall</translation>
    </message>
    <message>
        <source>No claim or volume to show.</source>
        <translation>Kein Claim und kein Volume anzuzeigen.</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) down without a finding</source>
        <translation>
            <numerusform>%n Pod ohne Befund ausgefallen</numerusform>
            <numerusform>%n Pods ohne Befund ausgefallen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) found by name, namespace or kind.</source>
        <translation>
            <numerusform>%n Objekt nach Name, Namespace oder Typ gefunden.</numerusform>
            <numerusform>%n Objekte nach Name, Namespace oder Typ gefunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>no result yet</source>
        <translation>noch kein Ergebnis</translation>
    </message>
    <message>
        <source>Only a report in JSON can be signed.</source>
        <translation>Nur ein Bericht in JSON lässt sich signieren.</translation>
    </message>
    <message>
        <source>--key needs --sign.</source>
        <translation>--key braucht --sign.</translation>
    </message>
    <message>
        <source>--second-signer needs --production.</source>
        <translation>--second-signer braucht --production.</translation>
    </message>
    <message>
        <source>Example:</source>
        <translation>Beispiel:</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Optionen:</translation>
    </message>
    <message>
        <source>&quot;unknotctl COMMAND --help&quot; shows an example and the options.</source>
        <translation>„unknotctl COMMAND --help“ zeigt ein Beispiel und die Optionen.</translation>
    </message>
    <message>
        <source>%1 UNKNOT_TOKEN counts only in a scan of one context.</source>
        <translation>%1 UNKNOT_TOKEN gilt nur beim Scan eines einzelnen Kontexts.</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 wird gelesen…</translation>
    </message>
    <message>
        <source>Reading %1: %2 of %3 kinds…</source>
        <translation>%1 wird gelesen: %2 von %3 Typen…</translation>
    </message>
    <message>
        <source>Scan every context. --context can be repeated too.</source>
        <translation>Jeden Kontext scannen. --context lässt sich auch wiederholen.</translation>
    </message>
    <message>
        <source>Keep the diagnosis in the audit trail.</source>
        <translation>Die Diagnose im Audit-Protokoll speichern.</translation>
    </message>
    <message>
        <source>As for kubectl delete: background or orphan.</source>
        <translation>Wie bei kubectl delete: background oder orphan.</translation>
    </message>
    <message>
        <source>Accept one of the plan&apos;s warnings.</source>
        <translation>Eine Warnung des Plans akzeptieren.</translation>
    </message>
    <message>
        <source>json, html or md.</source>
        <translation>json, html oder md.</translation>
    </message>
    <message>
        <source>The start of the period.</source>
        <translation>Der Beginn des Zeitraums.</translation>
    </message>
    <message>
        <source>The end of the period.</source>
        <translation>Das Ende des Zeitraums.</translation>
    </message>
    <message>
        <source>Add your SSH signature to a plan or a report</source>
        <translation>Einem Plan oder Bericht Ihre SSH-Signatur hinzufügen</translation>
    </message>
    <message>
        <source>Check a report or a plan, and who signed it</source>
        <translation>Einen Bericht oder Plan prüfen, und wer ihn signiert hat</translation>
    </message>
    <message>
        <source>Show or set your key and the allowed signers</source>
        <translation>Ihren Schlüssel und die erlaubten Unterzeichner zeigen oder setzen</translation>
    </message>
    <message>
        <source>The API server.</source>
        <translation>Der API-Server.</translation>
    </message>
    <message>
        <source>Its CA, as PEM.</source>
        <translation>Seine CA, als PEM.</translation>
    </message>
    <message>
        <source>Its default namespace.</source>
        <translation>Sein Standard-Namespace.</translation>
    </message>
    <message>
        <source>Replace a context&apos;s settings with those given</source>
        <translation>Die Einstellungen eines Kontexts durch die angegebenen ersetzen</translation>
    </message>
    <message>
        <source>With --production: apply only plans that a second person has signed.</source>
        <translation>Mit --production: nur Pläne anwenden, die eine zweite Person signiert hat.</translation>
    </message>
    <message>
        <source>Read only these namespaces.</source>
        <translation>Nur diese Namespaces lesen.</translation>
    </message>
    <message>
        <source>--accepted-findings needs --fail-on.</source>
        <translation>--accepted-findings braucht --fail-on.</translation>
    </message>
    <message>
        <source>--fail-on: Choose outage, data-at-risk, hazard or hygiene.</source>
        <translation>--fail-on: Wählen Sie outage, data-at-risk, hazard oder hygiene.</translation>
    </message>
    <message>
        <source>--all-contexts takes no --context, --from or --example.</source>
        <translation>--all-contexts verträgt kein --context, --from oder --example.</translation>
    </message>
    <message>
        <source>There is no context to scan.</source>
        <translation>Es gibt keinen Kontext zum Scannen.</translation>
    </message>
    <message>
        <source>%1 could not be read: %2</source>
        <translation>%1 konnte nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>Not scanned: %1.</source>
        <translation>Nicht gescannt: %1.</translation>
    </message>
    <message>
        <source>Whoever applies it must accept: %1</source>
        <translation>Wer ihn anwendet, muss akzeptieren: %1</translation>
    </message>
    <message>
        <source>Name your SSH key with --key, or once with: unknotctl signing --key FILE</source>
        <translation>Geben Sie Ihren SSH-Schlüssel mit --key an, oder einmalig mit: unknotctl signing --key FILE</translation>
    </message>
    <message>
        <source>Unknot will not sign %1. %2</source>
        <translation>Unknot signiert %1 nicht. %2</translation>
    </message>
    <message>
        <source>Signed %1.</source>
        <translation>%1 ist signiert.</translation>
    </message>
    <message>
        <source>It is not signed.</source>
        <translation>Ohne Signatur.</translation>
    </message>
    <message>
        <source>Your key: %1</source>
        <translation>Ihr Schlüssel: %1</translation>
    </message>
    <message>
        <source>Allowed signers: %1</source>
        <translation>Erlaubte Unterzeichner: %1</translation>
    </message>
    <message>
        <source>Unbind only pods with these labels.</source>
        <translation>Unbinds nur für Pods mit diesen Labels.</translation>
    </message>
    <message>
        <source>A signature does not fit: the file was changed after it was signed.</source>
        <translation>Eine Signatur passt nicht: Die Datei wurde nach dem Signieren geändert.</translation>
    </message>
    <message>
        <source>Name an allowed-signers file first: unknotctl signing --allowed-signers FILE</source>
        <translation>Geben Sie zuerst eine Datei mit erlaubten Unterzeichnern an: unknotctl signing --allowed-signers FILE</translation>
    </message>
    <message>
        <source>To show that you are not that person, name your key: unknotctl signing --key FILE</source>
        <translation>Um zu zeigen, dass nicht Sie diese Person sind, geben Sie Ihren Schlüssel an: unknotctl signing --key FILE</translation>
    </message>
    <message>
        <source>Of the allowed signers, only you have signed it.</source>
        <translation>Von den erlaubten Unterzeichnern haben nur Sie ihn signiert.</translation>
    </message>
    <message>
        <source>Your own key %1 is not among the allowed signers.</source>
        <translation>Ihr eigener Schlüssel %1 gehört nicht zu den erlaubten Unterzeichnern.</translation>
    </message>
    <message>
        <source>the scheduler may put %1 on another node than the one that has claim %2 attached</source>
        <translation>der Scheduler setzt %1 vielleicht auf einen anderen Node als den, an dem Claim %2 hängt</translation>
    </message>
    <message>
        <source>The data folder %1 cannot be made: %2. Set HOME or XDG_DATA_HOME to a folder of yours.</source>
        <translation>Der Datenordner %1 lässt sich nicht anlegen: %2. Setzen Sie HOME oder XDG_DATA_HOME auf einen eigenen Ordner.</translation>
    </message>
    <message>
        <source>second signer</source>
        <translation>zweite Signatur</translation>
    </message>
    <message>
        <source>%1. Without your settings, nothing can be changed in any cluster.</source>
        <translation>%1. Ohne Ihre Einstellungen lässt sich in keinem Cluster etwas ändern.</translation>
    </message>
    <message>
        <source>it is another plan</source>
        <translation>es ist ein anderer Plan</translation>
    </message>
    <message>
        <source>it is another cluster at the same address</source>
        <translation>es ist ein anderer Cluster unter derselben Adresse</translation>
    </message>
    <message>
        <source>Signed by %1.</source>
        <translation>Signiert von %1.</translation>
    </message>
    <message>
        <source>Signed with the key %1. No allowed-signers file says whose that is.</source>
        <translation>Signiert mit dem Schlüssel %1. Keine Datei mit erlaubten Unterzeichnern sagt, wem er gehört.</translation>
    </message>
    <message>
        <source>Print the manifests, for GitOps.</source>
        <translation>Die Manifeste ausgeben, für GitOps.</translation>
    </message>
    <message>
        <source>Only set Retain, and restart nothing.</source>
        <translation>Nur Retain setzen und nichts neu starten.</translation>
    </message>
    <message>
        <source>%1 has joined etcd anew, and would crash on its old disk</source>
        <translation>%1 ist etcd neu beigetreten und würde auf seiner alten Disk abstürzen</translation>
    </message>
    <message>
        <source>Unknot does not read etcd&apos;s list of members</source>
        <translation>Unknot liest die Mitgliederliste von etcd nicht</translation>
    </message>
    <message>
        <source>A member that was removed and added again crashes on its old disk.</source>
        <translation>Ein Mitglied, das entfernt und neu hinzugefügt wurde, stürzt auf seiner alten Disk ab.</translation>
    </message>
    <message>
        <source>this report</source>
        <translation>diesen Bericht</translation>
    </message>
    <message>
        <source>Only a report or a plan in JSON can be verified.</source>
        <translation>Nur ein Bericht oder Plan in JSON lässt sich prüfen.</translation>
    </message>
    <message>
        <source>Signatures need OpenSSH&apos;s program ssh-keygen, and it was not found.</source>
        <translation>Signaturen brauchen das Programm ssh-keygen von OpenSSH, und es wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>Could not sign with %1: %2</source>
        <translation>Signieren mit %1 ist fehlgeschlagen: %2</translation>
    </message>
    <message>
        <source>Signed and saved %1.</source>
        <translation>%1 ist signiert und gespeichert.</translation>
    </message>
    <message>
        <source>Sign and save…</source>
        <translation>Signiert speichern…</translation>
    </message>
    <message>
        <source>A file in the format of ssh-keygen and git</source>
        <translation>Eine Datei im Format von ssh-keygen und git</translation>
    </message>
    <message>
        <source>Your SSH key</source>
        <translation>Ihr SSH-Schlüssel</translation>
    </message>
    <message>
        <source>Allowed signers</source>
        <translation>Erlaubte Unterzeichner</translation>
    </message>
    <message>
        <source>Unknot keeps only these two paths, and ssh-keygen does the signing. A second signer is a check on this computer, and no substitute for RBAC.</source>
        <translation>Unknot merkt sich nur diese beiden Pfade, und ssh-keygen signiert. Eine zweite Signatur ist eine Prüfung auf diesem Rechner und ersetzt kein RBAC.</translation>
    </message>
    <message>
        <source>Signing</source>
        <translation>Signieren</translation>
    </message>
    <message>
        <source>Save the plan…</source>
        <translation>Plan speichern…</translation>
    </message>
    <message>
        <source>Review of %1</source>
        <translation>Prüfung von %1</translation>
    </message>
    <message>
        <source>Open a plan for review…</source>
        <translation>Plan zur Prüfung öffnen…</translation>
    </message>
    <message>
        <source>Signing…</source>
        <translation>Signieren…</translation>
    </message>
    <message>
        <source>Demand a second signer</source>
        <translation>Zweite Signatur verlangen</translation>
    </message>
    <message>
        <source>What the file gives as its proof. None of it is checked yet.</source>
        <translation>Was die Datei als Beweis angibt. Nichts davon ist bisher geprüft.</translation>
    </message>
    <message>
        <source>Whether other replicas hold the data: %1</source>
        <translation>Ob andere Replikate die Daten halten: %1</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>Nothing shows that this namespace exists: %1.</source>
        <translation>Nichts zeigt, dass es diesen Namespace gibt: %1.</translation>
    </message>
    <message>
        <source>The snapshot was taken of only these namespaces: %1.</source>
        <translation>Der Snapshot umfasst nur diese Namespaces: %1.</translation>
    </message>
    <message numerus="yes">
        <source>It covers the pods of %n namespace(s): %1.</source>
        <translation>
            <numerusform>Erfasst sind die Pods von %n Namespace: %1.</numerusform>
            <numerusform>Erfasst sind die Pods von %n Namespaces: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>not all was read</source>
        <translation>nicht alles gelesen</translation>
    </message>
    <message>
        <source>Its pods, DaemonSets or ServiceAccounts were not read, so a shared object can go unnoticed.</source>
        <translation>Seine Pods, DaemonSets oder ServiceAccounts wurden nicht gelesen, ein geteiltes Objekt kann also unbemerkt bleiben.</translation>
    </message>
    <message>
        <source>No longer retained</source>
        <translation>Nicht mehr aufbewahrt</translation>
    </message>
    <message>
        <source>Volume %1 is on the node of %2, but has no node affinity. So the pod can start elsewhere without its data.</source>
        <translation>Volume %1 liegt auf dem Node von %2, hat aber keine Node-Affinität. Der Pod kann also anderswo ohne seine Daten starten.</translation>
    </message>
    <message>
        <source>ServiceAccount %1 is being deleted, so a new token would be rejected too. Have it recreated first.</source>
        <translation>ServiceAccount %1 wird gelöscht, also würde auch ein neues Token abgelehnt. Lassen Sie ihn zuerst neu anlegen.</translation>
    </message>
    <message>
        <source>%1 is a backup of a disk</source>
        <translation>%1 ist ein Backup einer Disk</translation>
    </message>
    <message>
        <source>If its data is still needed, run this at once: %1</source>
        <translation>Wenn seine Daten noch gebraucht werden, führen Sie sofort aus: %1</translation>
    </message>
    <message>
        <source>KUBECONFIG names %1, which does not exist. Its contexts would go unscanned.</source>
        <translation>KUBECONFIG nennt %1, doch diese Datei gibt es nicht. Ihre Kontexte würden nicht geprüft.</translation>
    </message>
    <message>
        <source>Its owners are gone, so the garbage collector deletes the claim.</source>
        <translation>Seine Besitzer sind weg, daher löscht der Garbage Collector den Claim.</translation>
    </message>
    <message>
        <source>CloudNativePG makes no new instance until the Job of %1 has succeeded</source>
        <translation>CloudNativePG erstellt keine neue Instanz, bis der Job von %1 erfolgreich war</translation>
    </message>
    <message>
        <source>the volume of claim %1 is being deleted, and cannot be attached again</source>
        <translation>das Volume von Claim %1 wird gelöscht und lässt sich nicht erneut anhängen</translation>
    </message>
    <message>
        <source>%1. So no pod was restarted.</source>
        <translation>%1. Deshalb wurde kein Pod neu gestartet.</translation>
    </message>
    <message>
        <source>The dry run of a pod with the account %1 failed, so no pod was restarted: %2</source>
        <translation>Der Probelauf eines Pods mit dem Account %1 schlug fehl, deshalb wurde kein Pod neu gestartet: %2</translation>
    </message>
    <message>
        <source>a new instance (%1)</source>
        <translation>eine neue Instanz (%1)</translation>
    </message>
    <message>
        <source>%1 has failed, and CloudNativePG does not try again by itself. Read the log of its pods</source>
        <translation>%1 ist fehlgeschlagen, und CloudNativePG versucht es nicht von selbst erneut. Lesen Sie das Log seiner Pods</translation>
    </message>
    <message>
        <source>This alone will not start %1: %2.</source>
        <translation>Das allein reicht nicht, damit %1 startet: %2.</translation>
    </message>
    <message>
        <source>This alone may not start %1: %2.</source>
        <translation>Das allein reicht vielleicht nicht, damit %1 startet: %2.</translation>
    </message>
    <message>
        <source>The value is empty.</source>
        <translation>Der Wert ist leer.</translation>
    </message>
    <message>
        <source>Not passed: %1</source>
        <translation>Nicht bestanden: %1</translation>
    </message>
    <message>
        <source>it is a link to a folder, which is not followed</source>
        <translation>es ist ein Link auf einen Ordner, dem nicht gefolgt wird</translation>
    </message>
    <message>
        <source>Name the namespaces with -n.</source>
        <translation>Geben Sie die Namespaces mit -n an.</translation>
    </message>
    <message>
        <source>it is compressed inside an archive</source>
        <translation>die Datei liegt komprimiert in einem Archiv</translation>
    </message>
    <message>
        <source>it is a link that leads out of the archive</source>
        <translation>es ist ein Link, der aus dem Archiv hinausführt</translation>
    </message>
    <message>
        <source>%1 has the same field twice in one object, so it was edited.</source>
        <translation>%1 enthält in einem Objekt dasselbe Feld zweimal, wurde also bearbeitet.</translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n Warnung</numerusform>
            <numerusform>%n Warnungen</numerusform>
        </translation>
    </message>
    <message>
        <source>it is an archive inside an archive</source>
        <translation>die Datei ist ein Archiv in einem Archiv</translation>
    </message>
    <message>
        <source>%1 closed the connection without an answer</source>
        <translation>%1 hat die Verbindung ohne Antwort geschlossen</translation>
    </message>
    <message>
        <source>Give --%1 once.</source>
        <translation>Geben Sie --%1 nur einmal an.</translation>
    </message>
    <message>
        <source>This fix cannot start, because it would stop halfway. The dry run of the step &quot;%1 %2&quot; failed: %3</source>
        <translation>Diese Behebung kann nicht beginnen, weil sie auf halbem Weg stehen bliebe. Der Probelauf des Schritts „%1 %2“ ist fehlgeschlagen: %3</translation>
    </message>
    <message>
        <source>volume %1 to become Available</source>
        <translation>den Zustand Available von Volume %1</translation>
    </message>
    <message>
        <source>Unknot could not check afterwards that every volume is still there: %1</source>
        <translation>Unknot konnte danach nicht prüfen, ob jedes Volume noch da ist: %1</translation>
    </message>
    <message>
        <source>Preparing</source>
        <translation>Vorbereiten</translation>
    </message>
    <message>
        <source>Kept volume</source>
        <translation>Behaltenes Volume</translation>
    </message>
    <message>
        <source>The data of claim %1 is still on volume %2. The claim was deleted, and Unknot had set the volume to Retain.</source>
        <translation>Die Daten von Claim %1 liegen noch auf Volume %2. Der Claim wurde gelöscht, und Unknot hatte das Volume auf Retain gesetzt.</translation>
    </message>
    <message numerus="yes">
        <source>When this deletion ends, the data of %n claim(s) is erased: %1.</source>
        <translation>
            <numerusform>Sobald diese Löschung endet, werden die Daten von %n Claim gelöscht: %1.</numerusform>
            <numerusform>Sobald diese Löschung endet, werden die Daten von %n Claims gelöscht: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>To keep that data, set its volumes to Retain first.</source>
        <translation>Um diese Daten zu behalten, setzen Sie ihre Volumes zuerst auf Retain.</translation>
    </message>
    <message>
        <source>Volume %1 is gone, and the data of claim %2 may be lost.</source>
        <translation>Volume %1 ist weg, und die Daten von Claim %2 sind womöglich verloren.</translation>
    </message>
    <message>
        <source>The data of claim %1 is about to be erased. Set Retain on volume %2 at once.</source>
        <translation>Die Daten von Claim %1 werden gleich gelöscht. Setzen Sie Volume %2 sofort auf Retain.</translation>
    </message>
    <message>
        <source>Something deleted claim %1 during the fix, so its pod will start empty. The data is still on volume %2: reattach it.</source>
        <translation>Etwas hat Claim %1 während des Fixes gelöscht, daher wird sein Pod leer starten. Die Daten liegen noch auf Volume %2: Binden Sie es wieder an.</translation>
    </message>
    <message>
        <source>%1 could not be read</source>
        <translation>%1 ließ sich nicht lesen</translation>
    </message>
    <message>
        <source>Claim %1 is being deleted, so its pod starts empty at its next restart. The data stays on volume %2, which cannot be reserved for the new claim: %3.</source>
        <translation>Claim %1 wird gelöscht, daher startet sein Pod beim nächsten Neustart leer. Die Daten bleiben auf Volume %2, das sich nicht für den neuen Claim reservieren lässt: %3.</translation>
    </message>
    <message>
        <source>The volumes of %1 are set to Retain before any other step, because %2</source>
        <translation>Die Volumes von %1 werden vor jedem anderen Schritt auf Retain gesetzt. Der Grund: %2</translation>
    </message>
    <message>
        <source>Claim %1 is being deleted. Its volume is reserved, so that its pod gets the same data after a restart. Until then the claim shows as Lost.</source>
        <translation>Claim %1 wird gelöscht. Sein Volume wird reserviert, damit sein Pod nach einem Neustart dieselben Daten bekommt. Bis dahin erscheint der Claim als Lost.</translation>
    </message>
    <message>
        <source>Kubernetes %1 has no admission policies</source>
        <translation>Kubernetes %1 hat keine Admission-Policies</translation>
    </message>
    <message>
        <source>you may not read the admission policy %1</source>
        <translation>Sie dürfen die Admission-Policy %1 nicht lesen</translation>
    </message>
    <message>
        <source>somebody has changed the admission policy %1</source>
        <translation>jemand hat die Admission-Policy %1 geändert</translation>
    </message>
    <message>
        <source>the admission policy %1 is missing, and you may not create it</source>
        <translation>die Admission-Policy %1 fehlt, und Sie dürfen sie nicht anlegen</translation>
    </message>
    <message>
        <source>install %1</source>
        <translation>%1 installieren</translation>
    </message>
    <message>
        <source>%1 belongs to %2 %3, which may be waiting to delete claims</source>
        <translation>%1 gehört zu %2 %3, das womöglich darauf wartet, Claims zu löschen</translation>
    </message>
    <message>
        <source>Unknot does not know what the controller of %1 does</source>
        <translation>Unknot weiß nicht, was der Controller von %1 tut</translation>
    </message>
    <message>
        <source>%1 deletes claims when it scales down</source>
        <translation>%1 löscht beim Herunterskalieren Claims</translation>
    </message>
    <message>
        <source>claim %1 is being deleted</source>
        <translation>Claim %1 wird gelöscht</translation>
    </message>
    <message>
        <source>Node %1 still has pods to evict, such as %2/%3</source>
        <translation>Node %1 hat noch Pods, die evakuiert werden müssen, etwa %2/%3</translation>
    </message>
    <message>
        <source>Node %1 still has volumes attached, such as %2</source>
        <translation>An Node %1 hängen noch Volumes, etwa %2</translation>
    </message>
    <message>
        <source>The new claim gets the annotations of the old one.</source>
        <translation>Der neue Claim bekommt die Annotationen des alten.</translation>
    </message>
    <message>
        <source>give claim %1 the annotations of the old one</source>
        <translation>Claim %1 die Annotationen des alten geben</translation>
    </message>
    <message>
        <source>mark claim %1 as new</source>
        <translation>Claim %1 als neu markieren</translation>
    </message>
    <message>
        <source>No other replica is known to hold this cache. That costs no data, since a cache fills by itself.</source>
        <translation>Von keinem anderen Replikat ist bekannt, dass es diesen Cache hält. Das kostet keine Daten, denn ein Cache füllt sich von selbst.</translation>
    </message>
    <message>
        <source>%1 has no other replica, so this disk holds the only copy of its data. The pod starts empty.</source>
        <translation>%1 hat kein anderes Replikat, daher enthält diese Disk die einzige Kopie seiner Daten. Der Pod startet leer.</translation>
    </message>
    <message>
        <source>This disk may hold the only copy of its data.</source>
        <translation>Diese Disk enthält womöglich die einzige Kopie seiner Daten.</translation>
    </message>
    <message>
        <source>Take the old id %1 out of maintenance mode. It can keep the new broker from joining.</source>
        <translation>Nehmen Sie die alte ID %1 aus dem Wartungsmodus. Sie kann den neuen Broker am Beitritt hindern.</translation>
    </message>
    <message>
        <source>Volume %1 is %2, and has Retain</source>
        <translation>Volume %1 ist %2 und steht auf Retain</translation>
    </message>
    <message>
        <source>Keep the data of claim %1 (%2), even if that claim is deleted</source>
        <translation>Die Daten von Claim %1 (%2) behalten, auch wenn dieser Claim gelöscht wird</translation>
    </message>
    <message>
        <source>%1 started empty on a new disk, and may not have caught up.</source>
        <translation>%1 ist auf einer neuen Disk leer gestartet und hat womöglich noch nicht aufgeholt.</translation>
    </message>
    <message numerus="yes">
        <source>Retain stays on %n volume(s), so that deleting a claim does not erase its data: %1.</source>
        <translation>
            <numerusform>%n Volume bleibt auf Retain, damit das Löschen eines Claims seine Daten nicht löscht: %1.</numerusform>
            <numerusform>%n Volumes bleiben auf Retain, damit das Löschen eines Claims seine Daten nicht löscht: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ask for the right to list pods in all namespaces.</source>
        <translation>Bitten Sie um das Recht, Pods in allen Namespaces aufzulisten.</translation>
    </message>
    <message>
        <source>Node %1 has no pod to evict and no volume attached</source>
        <translation>Node %1 hat keinen Pod, der evakuiert werden muss, und kein angehängtes Volume</translation>
    </message>
    <message>
        <source>These volumes are Terminating, and each disappears if its claim is deleted: %1. The data stays on the disks, but nothing in the cluster would lead to it, so save the volumes&apos; YAML first.</source>
        <translation>Diese Volumes sind Terminating, und jedes verschwindet, wenn sein Claim gelöscht wird: %1. Die Daten bleiben auf den Disks, aber nichts im Cluster würde noch zu ihnen führen. Sichern Sie deshalb zuerst das YAML der Volumes.</translation>
    </message>
    <message>
        <source>%2 Its finalizers are %1.</source>
        <translation>%2 Seine Finalizer sind %1.</translation>
    </message>
    <message>
        <source>If the machine is off for good, delete its Node object. %1</source>
        <translation>Wenn die Maschine endgültig aus ist, löschen Sie ihr Node-Objekt. %1</translation>
    </message>
    <message>
        <source>%1. %2 Then protect the object again.</source>
        <translation>%1. %2 Schützen Sie das Objekt dann erneut.</translation>
    </message>
    <message>
        <source>%1 Do that at once, and check the disk itself before you plan again.</source>
        <translation>%1 Tun Sie das sofort, und prüfen Sie die Disk selbst, bevor Sie erneut planen.</translation>
    </message>
    <message>
        <source>Claim %1 had several volumes: %2. %3</source>
        <translation>Claim %1 hatte mehrere Volumes: %2. %3</translation>
    </message>
    <message>
        <source>No node with the old disks can take %1: %2</source>
        <translation>Kein Node mit den alten Disks kann %1 aufnehmen: %2</translation>
    </message>
    <message>
        <source>Node %1 has the old disks and can take %2, going by what was read</source>
        <translation>Node %1 hat die alten Disks und kann laut den gelesenen Daten %2 aufnehmen</translation>
    </message>
    <message>
        <source>Wait. %1</source>
        <translation>Warten Sie. %1</translation>
    </message>
    <message>
        <source>Choose one with --context.</source>
        <translation>Wählen Sie einen mit --context.</translation>
    </message>
    <message>
        <source>Name one with --finalizer.</source>
        <translation>Nennen Sie einen mit --finalizer.</translation>
    </message>
    <message>
        <source>Choose one with --volume.</source>
        <translation>Wählen Sie eines mit --volume.</translation>
    </message>
    <message>
        <source>--yaml prints the policy for somebody else to apply.</source>
        <translation>--yaml gibt die Policy aus, damit jemand anderes sie anwendet.</translation>
    </message>
    <message>
        <source>If the driver is node-local, name it with --local-driver.</source>
        <translation>Wenn der Treiber Node-lokal ist, nennen Sie ihn mit --local-driver.</translation>
    </message>
    <message>
        <source>Name a kubeconfig with --kubeconfig, or a dump with --from.</source>
        <translation>Nennen Sie eine Kubeconfig mit --kubeconfig oder einen Dump mit --from.</translation>
    </message>
    <message>
        <source>Run plan reattach for that claim.</source>
        <translation>Führen Sie plan reattach für diesen Claim aus.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MiB.</source>
        <translation>%1 ist größer als die Grenze von %2 MiB.</translation>
    </message>
    <message>
        <source>A record of %1</source>
        <translation>Ein Eintrag von %1</translation>
    </message>
    <message>
        <source>The volume is being deleted</source>
        <translation>Das Volume wird gelöscht</translation>
    </message>
    <message>
        <source>Its node is gone</source>
        <translation>Sein Node existiert nicht mehr</translation>
    </message>
    <message>
        <source>Wait another %1. %2</source>
        <translation>Warten Sie noch %1. %2</translation>
    </message>
    <message>
        <source>Every node of zone %1 is down, and the disk of claim %2 is there</source>
        <translation>Jeder Node der Zone %1 ist ausgefallen, und die Disk von Claim %2 liegt dort</translation>
    </message>
    <message>
        <source>Wait for the zone to come back with its disks. If it is lost for good, override this gate.</source>
        <translation>Warten Sie, bis die Zone mit ihren Disks zurückkommt. Ist sie endgültig verloren, übergehen Sie dieses Gate.</translation>
    </message>
    <message>
        <source>a whole zone is down</source>
        <translation>eine ganze Zone ist ausgefallen</translation>
    </message>
    <message>
        <source>A controller or a driver may erase or lose a volume afterwards</source>
        <translation>Ein Controller oder ein Treiber kann danach ein Volume vernichten oder verlieren</translation>
    </message>
    <message>
        <source>%1 keeps %2 of its %3 members Ready</source>
        <translation>%1 behält %2 seiner %3 Mitglieder Ready</translation>
    </message>
    <message>
        <source>Each workload below keeps a Ready pod. It is unknown how many members each should have</source>
        <translation>Jeder Workload unten behält einen Ready-Pod. Wie viele Mitglieder jeder haben soll, ist unbekannt</translation>
    </message>
    <message>
        <source>erases no volume itself, but a controller or a driver may afterwards</source>
        <translation>vernichtet selbst kein Volume, aber ein Controller oder ein Treiber kann das danach tun</translation>
    </message>
    <message>
        <source>%1 has a scheduler of its own, a scheduling gate or a resource claim</source>
        <translation>%1 hat einen eigenen Scheduler, ein Scheduling-Gate oder einen Resource-Claim</translation>
    </message>
    <message>
        <source>The finalizer %1 of %2 will run, and may delete claims</source>
        <translation>Der Finalizer %1 von %2 wird laufen und kann Claims löschen</translation>
    </message>
    <message>
        <source>The driver of volume %1 may erase it once its pod has started elsewhere</source>
        <translation>Der Treiber von Volume %1 kann es vernichten, sobald sein Pod woanders gestartet ist</translation>
    </message>
    <message>
        <source>Unknot does not know on which nodes %1 keeps the data of volume %2</source>
        <translation>Unknot weiß nicht, auf welchen Nodes %1 die Daten von Volume %2 speichert</translation>
    </message>
    <message>
        <source>the Pod Security level %1 may refuse a new %2</source>
        <translation>die Pod-Security-Stufe %1 kann einen neuen %2 ablehnen</translation>
    </message>
    <message>
        <source>the webhook %1 may refuse or change a new %2, and was not asked</source>
        <translation>der Webhook %1 kann einen neuen %2 ablehnen oder ändern und wurde nicht gefragt</translation>
    </message>
    <message>
        <source>down with its zone</source>
        <translation>mit seiner Zone ausgefallen</translation>
    </message>
    <message>
        <source>Every node of zone %1 is down. %2</source>
        <translation>Jeder Node der Zone %1 ist ausgefallen. %2</translation>
    </message>
    <message>
        <source>it is empty, or not a Kubernetes object or list</source>
        <translation>sie ist leer oder kein Kubernetes-Objekt und keine Liste</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n object(s) without a kind in %1</source>
        <translation>
            <numerusform>%n Objekt ohne Kind in %1 übersprungen</numerusform>
            <numerusform>%n Objekte ohne Kind in %1 übersprungen</numerusform>
        </translation>
    </message>
    <message>
        <source>line %1 of %2 is no Kubernetes object</source>
        <translation>Zeile %1 von %2 ist kein Kubernetes-Objekt</translation>
    </message>
    <message>
        <source>%1 holds only some pages of a list</source>
        <translation>%1 enthält nur einige Seiten einer Liste</translation>
    </message>
    <message>
        <source>There is no context in %1. %2</source>
        <translation>In %1 gibt es keinen Kontext. %2</translation>
    </message>
    <message>
        <source>%1 sets no current context. %2</source>
        <translation>%1 setzt keinen aktuellen Kontext. %2</translation>
    </message>
    <message>
        <source>It is unknown whether the data of claim %1 is safe. %2.</source>
        <translation>Ob die Daten von Claim %1 sicher sind, ist unbekannt. %2.</translation>
    </message>
    <message>
        <source>The data of claim %1 is at risk. %2.</source>
        <translation>Die Daten von Claim %1 sind in Gefahr. %2.</translation>
    </message>
    <message>
        <source>It is not cordoned, so no drain is under way. %1</source>
        <translation>Er ist nicht gesperrt, also läuft kein Drain. %1</translation>
    </message>
    <message>
        <source>Ask again later. %1</source>
        <translation>Fragen Sie später erneut. %1</translation>
    </message>
    <message>
        <source>Choose one under Clusters.</source>
        <translation>Wählen Sie einen unter Cluster.</translation>
    </message>
    <message>
        <source>Choose one in its incident, or under Retained volumes.</source>
        <translation>Wählen Sie eines in seinem Vorfall oder unter den aufbewahrten Volumes.</translation>
    </message>
    <message>
        <source>Somebody who has that role can protect it for you.</source>
        <translation>Jemand, der diese Rolle hat, kann es für Sie schützen.</translation>
    </message>
    <message>
        <source>Lift that protection.</source>
        <translation>Heben Sie diesen Schutz auf.</translation>
    </message>
    <message>
        <source>If the driver is node-local, add it to your knowledge.json.</source>
        <translation>Wenn der Treiber knotenlokal ist, tragen Sie ihn in Ihre knowledge.json ein.</translation>
    </message>
    <message>
        <source>Import a kubeconfig, or open a dump.</source>
        <translation>Importieren Sie eine Kubeconfig, oder öffnen Sie einen Dump.</translation>
    </message>
    <message>
        <source>Reattach that claim from Incidents.</source>
        <translation>Binden Sie diesen Claim unter „Vorfälle“ wieder an.</translation>
    </message>
    <message>
        <source>It is in the report twice.</source>
        <translation>Er steht zweimal im Bericht.</translation>
    </message>
    <message>
        <source>%1 waits for claim %2 too, and may get it first</source>
        <translation>auch %1 wartet auf Claim %2 und kann ihn zuerst bekommen</translation>
    </message>
    <message>
        <source>the template of %1 may have changed since %2 was made</source>
        <translation>die Vorlage von %1 kann sich geändert haben, seit %2 erzeugt wurde</translation>
    </message>
    <message>
        <source>volume %1 may be left without a working Longhorn replica</source>
        <translation>Volume %1 hat danach vielleicht kein funktionierendes Longhorn-Replikat mehr</translation>
    </message>
    <message>
        <source>line %1 repeats a key of its document</source>
        <translation>Zeile %1 wiederholt einen Schlüssel ihres Dokuments</translation>
    </message>
    <message>
        <source>Several nodes may mount it, and it is unknown which of them has its data.</source>
        <translation>Mehrere Nodes dürfen es einhängen, und es ist unbekannt, welcher davon seine Daten hat.</translation>
    </message>
    <message>
        <source>Every node of zone %1 is down.</source>
        <translation>Jeder Node der Zone %1 ist ausgefallen.</translation>
    </message>
    <message>
        <source>No dry run yet: the fix makes one as soon as it has read the manifest.</source>
        <translation>Noch kein Probelauf: Die Behebung führt ihn aus, sobald sie das Manifest gelesen hat.</translation>
    </message>
    <message>
        <source>%1 has no claim template. Grow the claim that its pods mount.</source>
        <translation>%1 hat keine Claim-Vorlage. Vergrößern Sie den Claim, den seine Pods einhängen.</translation>
    </message>
    <message>
        <source>%1 has these claim templates: %2. %3</source>
        <translation>%1 hat diese Claim-Vorlagen: %2. %3</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 existiert nicht.</translation>
    </message>
    <message>
        <source>Claim %1 has no volume yet, so it has nothing to grow.</source>
        <translation>Claim %1 hat noch kein Volume, daher gibt es nichts zu vergrößern.</translation>
    </message>
    <message>
        <source>Claim %1 has no volume yet, and keeps its size. Grow it once it has one.</source>
        <translation>Claim %1 hat noch kein Volume und behält seine Größe. Vergrößern Sie ihn, sobald er eines hat.</translation>
    </message>
    <message>
        <source>Only a claim or a StatefulSet can be grown, and &quot;%1&quot; is neither.</source>
        <translation>Nur ein Claim oder ein StatefulSet lässt sich vergrößern, und „%1“ ist keines von beiden.</translation>
    </message>
    <message>
        <source>your manifests</source>
        <translation>Ihren Manifesten</translation>
    </message>
    <message>
        <source>the values of its Helm release</source>
        <translation>den Values des zugehörigen Helm-Release</translation>
    </message>
    <message>
        <source>the source that %1 deploys</source>
        <translation>der von %1 ausgerollten Quelle</translation>
    </message>
    <message>
        <source>The other claims of %1 keep their size, and so does its template.</source>
        <translation>Die anderen Claims von %1 behalten ihre Größe, ebenso seine Vorlage.</translation>
    </message>
    <message>
        <source>Set the size of the claim template %1 to %2 in %3 too. Until then, the API server refuses the next deploy of the StatefulSet.</source>
        <translation>Setzen Sie die Größe der Claim-Vorlage %1 auch in %3 auf %2. Bis dahin lehnt der API-Server das nächste Ausrollen des StatefulSets ab.</translation>
    </message>
    <message>
        <source>Set the claim&apos;s size to %1 in %2 too. Until then, the API server refuses the next deploy of the claim.</source>
        <translation>Setzen Sie die Größe des Claims auch in %2 auf %1. Bis dahin lehnt der API-Server das nächste Ausrollen des Claims ab.</translation>
    </message>
    <message>
        <source>The data stays where it is, and %1 grows to %2.</source>
        <translation>Die Daten bleiben, wo sie sind, und %1 wächst auf %2.</translation>
    </message>
    <message>
        <source>No pod is restarted.</source>
        <translation>Kein Pod wird neu gestartet.</translation>
    </message>
    <message>
        <source>%1 has %2 already.</source>
        <translation>%1 hat bereits %2.</translation>
    </message>
    <message>
        <source>A volume cannot be made smaller again.</source>
        <translation>Ein Volume lässt sich nicht wieder verkleinern.</translation>
    </message>
    <message>
        <source>An operator decides the size of %1</source>
        <translation>Ein Operator bestimmt die Größe von %1</translation>
    </message>
    <message>
        <source>No operator is known to decide the size of %1</source>
        <translation>Es ist kein Operator bekannt, der die Größe von %1 bestimmt</translation>
    </message>
    <message>
        <source>Enlarge the disk itself, or copy the data to a larger claim.</source>
        <translation>Vergrößern Sie die Disk selbst, oder kopieren Sie die Daten in einen größeren Claim.</translation>
    </message>
    <message>
        <source>No CSI driver serves volume %1, so nothing would enlarge it</source>
        <translation>Kein CSI-Treiber verwaltet Volume %1, daher würde nichts es vergrößern</translation>
    </message>
    <message>
        <source>StorageClass %1 allows no expansion</source>
        <translation>StorageClass %1 erlaubt keine Vergrößerung</translation>
    </message>
    <message>
        <source>StorageClass %1 allows expansion</source>
        <translation>StorageClass %1 erlaubt eine Vergrößerung</translation>
    </message>
    <message>
        <source>Kubernetes cannot shrink a volume. Name a larger size.</source>
        <translation>Kubernetes kann ein Volume nicht verkleinern. Nennen Sie einen größeren Wert.</translation>
    </message>
    <message>
        <source>The template %1 asks for %2 already</source>
        <translation>Die Vorlage %1 fordert bereits %2 an</translation>
    </message>
    <message>
        <source>Claim %1 asks for %2 already</source>
        <translation>Claim %1 fordert bereits %2 an</translation>
    </message>
    <message>
        <source>No volume is made smaller</source>
        <translation>Kein Volume wird verkleinert</translation>
    </message>
    <message>
        <source>LimitRange %1 lets a claim have at most %2</source>
        <translation>LimitRange %1 erlaubt einem Claim höchstens %2</translation>
    </message>
    <message>
        <source>Raise that limit first.</source>
        <translation>Erhöhen Sie zuerst dieses Limit.</translation>
    </message>
    <message>
        <source>No LimitRange is in the way</source>
        <translation>Keine LimitRange steht im Weg</translation>
    </message>
    <message>
        <source>has the finalizer %1, which could keep it from being replaced</source>
        <translation>hat den Finalizer %1, der das Ersetzen verhindern könnte</translation>
    </message>
    <message>
        <source>is controlled by %1 %2</source>
        <translation>wird von %1 %2 gesteuert</translation>
    </message>
    <message>
        <source>is scaling down, and %1 is still there</source>
        <translation>wird herunterskaliert, und %1 ist noch da</translation>
    </message>
    <message>
        <source>is in a rollout, and %1 still has an older version</source>
        <translation>ist in einem Rollout, und %1 hat noch eine ältere Version</translation>
    </message>
    <message>
        <source>is in a rollout, and lacks a pod</source>
        <translation>ist in einem Rollout, und ihm fehlt ein Pod</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Preview growing a claim, or all claims of a StatefulSet</source>
        <translation>Vorschau: einen Claim oder alle Claims eines StatefulSets vergrößern</translation>
    </message>
    <message>
        <source>The new size, such as 200Gi.</source>
        <translation>Die neue Größe, etwa 200Gi.</translation>
    </message>
    <message>
        <source>New size</source>
        <translation>Neue Größe</translation>
    </message>
    <message>
        <source>The claim template, if the StatefulSet has several.</source>
        <translation>Die Claim-Vorlage, falls das StatefulSet mehrere hat.</translation>
    </message>
    <message>
        <source>Delete the manifest that an earlier run has left</source>
        <translation>Das Manifest löschen, das ein früherer Lauf hinterlassen hat</translation>
    </message>
    <message>
        <source>Delete only the StatefulSet itself. Its pods and claims stay</source>
        <translation>Nur das StatefulSet selbst löschen. Seine Pods und Claims bleiben</translation>
    </message>
    <message>
        <source>Delete the saved manifest</source>
        <translation>Das gesicherte Manifest löschen</translation>
    </message>
    <message>
        <source>%1 was changed during the fix. Plan again.</source>
        <translation>%1 wurde während der Behebung geändert. Planen Sie neu.</translation>
    </message>
    <message>
        <source>%1 does not hold the manifest of %2.</source>
        <translation>%1 enthält nicht das Manifest von %2.</translation>
    </message>
    <message>
        <source>%1 exists again.</source>
        <translation>%1 existiert wieder.</translation>
    </message>
    <message>
        <source>The next server-side apply of %1 may need --force-conflicts (%2).</source>
        <translation>Das nächste Server-Side Apply von %1 braucht möglicherweise --force-conflicts (%2).</translation>
    </message>
    <message>
        <source>%1 These pods have been or will be replaced meanwhile: %2.</source>
        <translation>%1 Diese Pods wurden inzwischen ersetzt oder werden noch ersetzt: %2.</translation>
    </message>
    <message>
        <source>Nothing was left to grow.</source>
        <translation>Es gab nichts mehr zu vergrößern.</translation>
    </message>
    <message>
        <source>the other pods of %1 to be Ready, before %2 restarts</source>
        <translation>Ready-Status der anderen Pods von %1, bevor %2 neu startet</translation>
    </message>
    <message>
        <source>Something else deleted claim %1 while it grew.</source>
        <translation>Etwas anderes hat Claim %1 während der Vergrößerung gelöscht.</translation>
    </message>
    <message>
        <source>The data is not touched. The volume of claim %1 has grown, but its driver refuses to grow the file system: %2</source>
        <translation>Die Daten sind unberührt. Das Volume von Claim %1 ist gewachsen, aber sein Treiber lehnt es ab, das Dateisystem zu vergrößern: %2</translation>
    </message>
    <message>
        <source>the kubelet to grow the file system of claim %1</source>
        <translation>Vergrößerung des Dateisystems von Claim %1 durch das Kubelet</translation>
    </message>
    <message>
        <source>the driver to grow the volume of claim %1</source>
        <translation>Vergrößerung des Volumes von Claim %1 durch den Treiber</translation>
    </message>
    <message>
        <source>No pod mounts %1, so the file system grows only at the next mount.</source>
        <translation>Kein Pod hängt %1 ein, daher wächst das Dateisystem erst beim nächsten Einhängen.</translation>
    </message>
    <message>
        <source>%1 is gone</source>
        <translation>%1 ist verschwunden</translation>
    </message>
    <message>
        <source>Ready again: %1</source>
        <translation>Wieder Ready: %1</translation>
    </message>
    <message>
        <source>Volume %1 is the one that claim %2 had</source>
        <translation>Volume %1 ist dasselbe, das Claim %2 hatte</translation>
    </message>
    <message>
        <source>Choose one with --template.</source>
        <translation>Wählen Sie eine mit --template.</translation>
    </message>
    <message>
        <source>it has no volume</source>
        <translation>er hat kein Volume</translation>
    </message>
    <message>
        <source>It is unknown how full claim %1 is: %2</source>
        <translation>Es ist unbekannt, wie voll Claim %1 ist: %2</translation>
    </message>
    <message>
        <source>%1 of its %2 inodes</source>
        <translation>%1 seiner %2 Inodes</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Claim %1 is %2 full (%3)</source>
        <translation>Claim %1 ist zu %2 voll (%3)</translation>
    </message>
    <message>
        <source>Claim %1 was %2 full (%3) when it was last measured, %4 ago</source>
        <translation>Claim %1 war bei der letzten Messung zu %2 voll (%3). Sie ist %4 her</translation>
    </message>
    <message>
        <source>That is the whole file system, of which the volume is only a part</source>
        <translation>Das gilt für das ganze Dateisystem, von dem das Volume nur ein Teil ist</translation>
    </message>
    <message>
        <source>%1 of its %2</source>
        <translation>%1 im zugehörigen Objekt %2</translation>
    </message>
    <message>
        <source>the size of the storage in %1 %2</source>
        <translation>die Speichergröße in %1 %2</translation>
    </message>
    <message>
        <source>ResourceQuota %1 would refuse %2: %3 would be %4, and the limit is %5</source>
        <translation>ResourceQuota %1 würde %2 ablehnen: %3 wäre %4, und das Limit ist %5</translation>
    </message>
    <message>
        <source>%1 or its claims</source>
        <translation>%1 oder seine Claims</translation>
    </message>
    <message>
        <source>the new size</source>
        <translation>die neue Größe</translation>
    </message>
    <message>
        <source>has no driver</source>
        <translation>hat keinen Treiber</translation>
    </message>
    <message>
        <source>driver not on the node</source>
        <translation>Treiber nicht auf dem Node</translation>
    </message>
    <message>
        <source>no volume is made</source>
        <translation>kein Volume wird erstellt</translation>
    </message>
    <message>
        <source>attaching fails</source>
        <translation>Anhängen schlägt fehl</translation>
    </message>
    <message>
        <source>mounting fails</source>
        <translation>Einhängen schlägt fehl</translation>
    </message>
    <message>
        <source>its disk fails</source>
        <translation>seine Disk ist gestört</translation>
    </message>
    <message>
        <source>does not grow</source>
        <translation>wächst nicht</translation>
    </message>
    <message>
        <source>not writable</source>
        <translation>nicht beschreibbar</translation>
    </message>
    <message>
        <source>has no image</source>
        <translation>hat kein Image</translation>
    </message>
    <message>
        <source>crashes</source>
        <translation>stürzt ab</translation>
    </message>
    <message>
        <source>is scaled to zero</source>
        <translation>ist auf null skaliert</translation>
    </message>
    <message>
        <source>has no pod</source>
        <translation>hat keinen Pod</translation>
    </message>
    <message>
        <source>has no Ready pod (%1: %2)</source>
        <translation>hat keinen Pod, der Ready ist (%1: %2)</translation>
    </message>
    <message>
        <source>Its pod %1 there is not Ready (%2)</source>
        <translation>Sein Pod %1 ist dort nicht Ready (%2)</translation>
    </message>
    <message>
        <source>Get that pod running. See: %1</source>
        <translation>Bringen Sie diesen Pod zum Laufen. Siehe: %1</translation>
    </message>
    <message>
        <source>%1 leaves that node out, since %2</source>
        <translation>%1 lässt diesen Node aus: %2</translation>
    </message>
    <message>
        <source>Label the node, or widen the DaemonSet&apos;s selector. %1</source>
        <translation>Geben Sie dem Node das Label, oder erweitern Sie den Selektor des DaemonSets. %1</translation>
    </message>
    <message>
        <source>%1 has no pod there, since %2</source>
        <translation>%1 hat dort keinen Pod: %2</translation>
    </message>
    <message>
        <source>Add a toleration of that taint to the DaemonSet. %1</source>
        <translation>Fügen Sie dem DaemonSet eine Toleration für diesen Taint hinzu. %1</translation>
    </message>
    <message>
        <source>No pod of %1 was found there</source>
        <translation>Dort wurde kein Pod von %1 gefunden</translation>
    </message>
    <message>
        <source>No DaemonSet of that driver was found</source>
        <translation>Es wurde kein DaemonSet dieses Treibers gefunden</translation>
    </message>
    <message>
        <source>Install the driver&apos;s node plugin, or get it running on that node.</source>
        <translation>Installieren Sie das Node-Plugin des Treibers, oder bringen Sie es auf diesem Node zum Laufen.</translation>
    </message>
    <message>
        <source>The driver %1 is not registered on node %2. %3</source>
        <translation>Der Treiber %1 ist auf Node %2 nicht registriert. %3</translation>
    </message>
    <message>
        <source>The data is not touched. %1</source>
        <translation>Die Daten sind unberührt. %1</translation>
    </message>
    <message>
        <source>The volume of claim %1 is being detached from node %2, and can be attached again only after that</source>
        <translation>Das Volume von Claim %1 wird gerade von Node %2 abgehängt und lässt sich erst danach wieder anhängen</translation>
    </message>
    <message>
        <source>It is the only instance. Raise spec.instances to 2, and the operator switches over. Or set spec.enablePDB to false, and the database is down during the drain: %1</source>
        <translation>Das ist die einzige Instanz. Erhöhen Sie spec.instances auf 2, dann schaltet der Operator um. Oder setzen Sie spec.enablePDB auf false, dann fällt die Datenbank während des Drains aus: %1</translation>
    </message>
    <message>
        <source>Scale up to %1 replicas, or loosen the budget for the drain: %2</source>
        <translation>Skalieren Sie auf %1 Replikate hoch, oder lockern Sie das Budget für den Drain: %2</translation>
    </message>
    <message>
        <source>Loosen the budget for the drain, since a further replica would not help: %1</source>
        <translation>Lockern Sie das Budget für den Drain, denn ein weiteres Replikat würde nicht helfen: %1</translation>
    </message>
    <message>
        <source>Claim %1 names volume %2, but they have not been bound</source>
        <translation>Claim %1 nennt Volume %2, aber die beiden wurden nicht gebunden</translation>
    </message>
    <message>
        <source>%1 A claim gets the default class unless it says storageClassName: &quot;&quot;.</source>
        <translation>%1 Ein Claim bekommt die Standardklasse, sofern er nicht storageClassName: &quot;&quot; angibt.</translation>
    </message>
    <message>
        <source>%1 belongs to claim %2/%3</source>
        <translation>%1 gehört zu Claim %2/%3</translation>
    </message>
    <message>
        <source>The claim holds no data yet. The cluster&apos;s classes are: %1.</source>
        <translation>Der Claim enthält noch keine Daten. Der Cluster hat diese Klassen: %1.</translation>
    </message>
    <message>
        <source>Or name a class in the claim&apos;s manifest, delete the claim, and deploy it again.</source>
        <translation>Oder nennen Sie im Manifest des Claims eine Klasse, löschen Sie den Claim, und rollen Sie ihn neu aus.</translation>
    </message>
    <message>
        <source>Install a storage driver with a default class. From Kubernetes 1.26, the claim then binds by itself.</source>
        <translation>Installieren Sie einen Speichertreiber mit einer Standardklasse. Ab Kubernetes 1.26 wird der Claim dann von selbst gebunden.</translation>
    </message>
    <message numerus="yes">
        <source>Its container %1 has ended with the status %2 (%3), and was restarted %n time(s)</source>
        <translation>
            <numerusform>Sein Container %1 endete mit dem Status %2 (%3) und wurde %n-mal neu gestartet</numerusform>
            <numerusform>Sein Container %1 endete mit dem Status %2 (%3) und wurde %n-mal neu gestartet</numerusform>
        </translation>
    </message>
    <message>
        <source>It ran out of memory. Raise its limit, or lower what it uses. See: %1</source>
        <translation>Ihm ging der Arbeitsspeicher aus. Erhöhen Sie sein Limit, oder senken Sie seinen Verbrauch. Siehe: %1</translation>
    </message>
    <message>
        <source>Read its log: %1</source>
        <translation>Lesen Sie sein Log: %1</translation>
    </message>
    <message>
        <source>Its disks are not the cause. Check the image&apos;s name and tag, and the pull Secret. See: %1</source>
        <translation>Seine Disks sind nicht die Ursache. Prüfen Sie Name und Tag des Images sowie das Pull-Secret. Siehe: %1</translation>
    </message>
    <message>
        <source>Its container %1 cannot be created: %2</source>
        <translation>Sein Container %1 lässt sich nicht erstellen: %2</translation>
    </message>
    <message>
        <source>the user of its image</source>
        <translation>der Benutzer seines Images</translation>
    </message>
    <message>
        <source>user %1</source>
        <translation>Benutzer %1</translation>
    </message>
    <message>
        <source>%1. It runs as %2, and the pod sets no fsGroup</source>
        <translation>%1. Er läuft als %2, und der Pod setzt keine fsGroup</translation>
    </message>
    <message>
        <source>%1. It runs as %2, with the fsGroup %3</source>
        <translation>%1. Er läuft als %2, mit der fsGroup %3</translation>
    </message>
    <message>
        <source>The data is not touched. Set securityContext.fsGroup in the pod&apos;s template to a group of %1, and delete the pod. The kubelet then makes the volume writable for it.</source>
        <translation>Die Daten sind unberührt. Setzen Sie securityContext.fsGroup in der Vorlage des Pods auf eine Gruppe, der %1 angehört, und löschen Sie den Pod. Das Kubelet macht das Volume dann für diese Gruppe beschreibbar.</translation>
    </message>
    <message>
        <source>Its container %1 cannot use claim %2: %3 says &quot;%4&quot;</source>
        <translation>Sein Container %1 kann Claim %2 nicht nutzen: %3 meldet „%4“</translation>
    </message>
    <message>
        <source>%1. The pod mounts it with readOnly</source>
        <translation>%1. Der Pod hängt ihn mit readOnly ein</translation>
    </message>
    <message>
        <source>The kubelet starts it again within five minutes.</source>
        <translation>Das Kubelet startet ihn binnen fünf Minuten neu.</translation>
    </message>
    <message>
        <source>Claim %1 is full, at its size of %2</source>
        <translation>Claim %1 ist bei seiner Größe von %2 voll</translation>
    </message>
    <message>
        <source>It waits for claim %1 to grow</source>
        <translation>Er wartet darauf, dass Claim %1 wächst</translation>
    </message>
    <message>
        <source>If the log says &quot;No space left on device&quot;, grow claim %1, which keeps its data.</source>
        <translation>Wenn im Log „No space left on device“ steht, vergrößern Sie Claim %1. Seine Daten bleiben dabei erhalten.</translation>
    </message>
    <message>
        <source>its termination message</source>
        <translation>seine Termination Message</translation>
    </message>
    <message>
        <source>its log</source>
        <translation>sein Log</translation>
    </message>
    <message>
        <source>Container %1 says &quot;%3&quot; in %2</source>
        <translation>Bei Container %1 meldet %2 „%3“</translation>
    </message>
    <message>
        <source>CloudNativePG says &quot;Not enough disk space&quot;</source>
        <translation>CloudNativePG meldet „Not enough disk space“</translation>
    </message>
    <message>
        <source>Look at the container&apos;s own file system, its emptyDir volumes and the node&apos;s disk. %1</source>
        <translation>Prüfen Sie das eigene Dateisystem des Containers, seine emptyDir-Volumes und die Disk des Nodes. %1</translation>
    </message>
    <message>
        <source>%1. Its log was not read, so it is unknown whether a disk is the cause: %2</source>
        <translation>%1. Sein Log wurde nicht gelesen, daher ist unbekannt, ob eine Disk die Ursache ist: %2</translation>
    </message>
    <message>
        <source>The volume of claim %1 cannot be attached to node %2</source>
        <translation>Das Volume von Claim %1 lässt sich nicht an Node %2 anhängen</translation>
    </message>
    <message>
        <source>The volume of claim %1 cannot be mounted on node %2</source>
        <translation>Das Volume von Claim %1 lässt sich auf Node %2 nicht einhängen</translation>
    </message>
    <message>
        <source>The disk of claim %1 is within %2, but the pod must run near %3, which is on node %4</source>
        <translation>Die Disk von Claim %1 liegt in %2, aber der Pod muss in der Nähe von %3 laufen, und dieser ist auf Node %4</translation>
    </message>
    <message>
        <source>The disk of claim %1 is within %2, but the pod must keep away from %3, which is on node %4</source>
        <translation>Die Disk von Claim %1 liegt in %2, aber der Pod muss sich von %3 fernhalten, und dieser ist auf Node %4</translation>
    </message>
    <message>
        <source>Its data is not lost. A node there would not help, since the pod&apos;s own nodeSelector or node affinity rules that place out. Change those.</source>
        <translation>Die Daten sind nicht verloren. Ein Node dort würde nicht helfen, da der nodeSelector oder die Node-Affinität des Pods diesen Ort ausschließt. Ändern Sie diese Vorgaben.</translation>
    </message>
    <message>
        <source>No node that could take %1 can attach a further volume: %2</source>
        <translation>Kein Node, der %1 aufnehmen könnte, kann ein weiteres Volume anhängen: %2</translation>
    </message>
    <message>
        <source>The data is not touched. Add a node that reaches the disk, or use a machine type that takes more volumes. See: %1</source>
        <translation>Die Daten sind unberührt. Fügen Sie einen Node hinzu, der die Disk erreicht, oder verwenden Sie einen Maschinentyp, der mehr Volumes aufnimmt. Siehe: %1</translation>
    </message>
    <message>
        <source>The data is not touched. Move a pod with volumes off that node. See: %1</source>
        <translation>Die Daten sind unberührt. Verschieben Sie einen Pod mit Volumes von diesem Node auf einen anderen. Siehe: %1</translation>
    </message>
    <message>
        <source>Claim %1 is to be a copy of %2, which does not exist in its namespace</source>
        <translation>Claim %1 soll eine Kopie von %2 werden, aber diese Quelle existiert in seinem Namespace nicht</translation>
    </message>
    <message>
        <source>That snapshot is not touched. Restore it in namespace %1. Or import it here: create a VolumeSnapshot, and a VolumeSnapshotContent for it with deletionPolicy Retain and the snapshotHandle that this shows: %2</source>
        <translation>Dieser Snapshot ist unberührt. Stellen Sie ihn in Namespace %1 wieder her. Oder importieren Sie ihn hier: Erstellen Sie einen VolumeSnapshot und dazu einen VolumeSnapshotContent mit deletionPolicy Retain und dem snapshotHandle, den dieser Befehl zeigt: %2</translation>
    </message>
    <message>
        <source>Claim %1 is to be a copy of a snapshot. %2</source>
        <translation>Claim %1 soll eine Kopie eines Snapshots werden. %2</translation>
    </message>
    <message>
        <source>Claim %1 asks for %2, and %3 reports room for %4 at most</source>
        <translation>Claim %1 fordert %2 an, und %3 meldet Platz für höchstens %4</translation>
    </message>
    <message>
        <source>Claim %1 is to be filled from %2, so the provisioner leaves it to a volume populator</source>
        <translation>Claim %1 soll aus %2 befüllt werden, daher überlässt der Provisioner ihn einem Volume Populator</translation>
    </message>
    <message>
        <source>%1 could not make a volume for claim %2</source>
        <translation>%1 konnte kein Volume für Claim %2 erstellen</translation>
    </message>
    <message>
        <source>%1. Of the volumes that exist, %2 comes nearest: %3</source>
        <translation>%1. Von den vorhandenen Volumes passt %2 am ehesten: %3</translation>
    </message>
    <message>
        <source>Its log may say why: %1</source>
        <translation>Sein Log nennt vielleicht den Grund: %1</translation>
    </message>
    <message>
        <source>The log of the driver %1 may say why.</source>
        <translation>Das Log des Treibers %1 nennt vielleicht den Grund.</translation>
    </message>
    <message>
        <source>The data is not touched. %1 has no csi-resizer. Turn that on in the driver&apos;s chart, and the claim grows by itself.</source>
        <translation>Die Daten sind unberührt. %1 hat keinen csi-resizer. Schalten Sie ihn im Chart des Treibers ein, dann wächst der Claim von selbst.</translation>
    </message>
    <message>
        <source>Claim %1 asks for %2 and has %3</source>
        <translation>Claim %1 fordert %2 an und hat %3</translation>
    </message>
    <message>
        <source>%1. The volume has grown, and its file system has not</source>
        <translation>%1. Das Volume ist gewachsen, sein Dateisystem aber nicht</translation>
    </message>
    <message>
        <source>Read the log of its driver. See: %1</source>
        <translation>Lesen Sie das Log seines Treibers. Siehe: %1</translation>
    </message>
    <message>
        <source>Grow the claim, which keeps its data.</source>
        <translation>Vergrößern Sie den Claim. Seine Daten bleiben dabei erhalten.</translation>
    </message>
    <message>
        <source>It has been asked to grow to %1.</source>
        <translation>Seine Vergrößerung auf %1 wurde bereits angefordert.</translation>
    </message>
    <message>
        <source>It has too many files, not too many bytes. %1</source>
        <translation>Er hat zu viele Dateien, nicht zu viele Bytes. %1</translation>
    </message>
    <message>
        <source>%1 is not ready</source>
        <translation>%1 ist nicht bereit</translation>
    </message>
    <message>
        <source>%1, since its VolumeSnapshotClass %2 does not exist</source>
        <translation>%1, da seine VolumeSnapshotClass %2 nicht existiert</translation>
    </message>
    <message>
        <source>Create that class, and the snapshot is taken.</source>
        <translation>Erstellen Sie diese Klasse, dann wird der Snapshot angelegt.</translation>
    </message>
    <message>
        <source>Install the snapshot-controller, or get it running.</source>
        <translation>Installieren Sie den snapshot-controller, oder bringen Sie ihn zum Laufen.</translation>
    </message>
    <message>
        <source>%1, and its driver reports no error</source>
        <translation>%1, und sein Treiber meldet keinen Fehler</translation>
    </message>
    <message>
        <source>A large disk can take hours. See how far it is: %1</source>
        <translation>Bei einer großen Disk kann das Stunden dauern. So sehen Sie den Fortschritt: %1</translation>
    </message>
    <message>
        <source>Claim %1 was deleted, and is kept until its snapshot has been taken. %2</source>
        <translation>Claim %1 wurde gelöscht und bleibt bestehen, bis sein Snapshot angelegt ist. %2</translation>
    </message>
    <message>
        <source>%1 %2 If you do not need the snapshot, delete it: %3</source>
        <translation>%1 %2 Wenn Sie den Snapshot nicht brauchen, löschen Sie ihn: %3</translation>
    </message>
    <message>
        <source>Unknot does not know this message.</source>
        <translation>Unknot kennt diese Meldung nicht.</translation>
    </message>
    <message>
        <source>The error is: %1</source>
        <translation>Der Fehler lautet: %1</translation>
    </message>
    <message>
        <source>%1 The driver&apos;s log: %2</source>
        <translation>%1 Das Log des Treibers: %2</translation>
    </message>
    <message>
        <source>%1 The logs of the kubelet and of the driver&apos;s pod on node %2 tell more.</source>
        <translation>%1 Mehr steht in den Logs des Kubelets und des Treiber-Pods auf Node %2.</translation>
    </message>
    <message>
        <source>%1 The log of the driver %2 tells more.</source>
        <translation>%1 Mehr steht im Log des Treibers %2.</translation>
    </message>
    <message>
        <source>The data is not touched. Install the driver %1, and the pod starts by itself.</source>
        <translation>Die Daten sind unberührt. Installieren Sie den Treiber %1, dann startet der Pod von selbst.</translation>
    </message>
    <message>
        <source>%1 runs the %2 of %3, and %4</source>
        <translation>%1 führt den %2 von %3 aus und %4</translation>
    </message>
    <message>
        <source>A database has filled its disk, and crashes</source>
        <translation>Eine Datenbank hat ihre Disk gefüllt und stürzt ab</translation>
    </message>
    <message>
        <source>A pod cannot get its disk, since the driver does not run on its node</source>
        <translation>Ein Pod bekommt seine Disk nicht, da der Treiber auf seinem Node nicht läuft</translation>
    </message>
    <message>
        <source>you lack the right to get %1</source>
        <translation>Ihnen fehlt das Recht get auf %1</translation>
    </message>
    <message>
        <source>so many kubelets gave no figures that the rest were not asked</source>
        <translation>so viele Kubelets lieferten keine Messwerte, dass die übrigen nicht gefragt wurden</translation>
    </message>
    <message>
        <source>too many pods are down to read the logs of all</source>
        <translation>es sind zu viele Pods ausgefallen, um die Logs aller zu lesen</translation>
    </message>
    <message>
        <source>its answer is not JSON</source>
        <translation>seine Antwort ist kein JSON</translation>
    </message>
    <message>
        <source>its answer is not a summary of statistics</source>
        <translation>seine Antwort ist keine Statistikübersicht</translation>
    </message>
    <message>
        <source>it does not answer like a Prometheus</source>
        <translation>er antwortet nicht wie ein Prometheus</translation>
    </message>
    <message>
        <source>Name the Prometheus as NAMESPACE/SERVICE:PORT, like monitoring/prometheus-operated:9090.</source>
        <translation>Geben Sie den Prometheus als NAMESPACE/SERVICE:PORT an, etwa monitoring/prometheus-operated:9090.</translation>
    </message>
    <message>
        <source>the kubelet of node %1 gave no figures</source>
        <translation>das Kubelet von Node %1 lieferte keine Messwerte</translation>
    </message>
    <message>
        <source>it has no series kubelet_volume_stats_used_bytes</source>
        <translation>er hat keine Zeitreihe kubelet_volume_stats_used_bytes</translation>
    </message>
    <message>
        <source>the Prometheus %1 gave no figures</source>
        <translation>der Prometheus %1 lieferte keine Messwerte</translation>
    </message>
    <message>
        <source>usage from %1</source>
        <translation>Belegung aus %1</translation>
    </message>
    <message>
        <source>Unfinished grow</source>
        <translation>Unvollendete Vergrößerung</translation>
    </message>
    <message>
        <source>%1 holds the manifest of %2</source>
        <translation>%1 enthält das Manifest von %2</translation>
    </message>
    <message>
        <source>copy of</source>
        <translation>Kopie von</translation>
    </message>
    <message>
        <source>Full disk</source>
        <translation>Volle Disk</translation>
    </message>
    <message>
        <source>a full disk can go unnoticed</source>
        <translation>eine volle Disk kann unbemerkt bleiben</translation>
    </message>
    <message>
        <source>what a driver or a kubelet reports is unknown</source>
        <translation>es ist unbekannt, was ein Treiber oder ein Kubelet meldet</translation>
    </message>
    <message>
        <source>Its node %1 is being drained. If this pod is not evicted, ask why that node is stuck.</source>
        <translation>Sein Node %1 wird gerade geleert. Wenn dieser Pod nicht geräumt wird, fragen Sie, warum dieser Node hängt.</translation>
    </message>
    <message>
        <source>%1 has a full disk</source>
        <translation>%1 hat eine volle Disk</translation>
    </message>
    <message>
        <source>Type it above.</source>
        <translation>Geben Sie sie oben ein.</translation>
    </message>
    <message>
        <source>Pods that cannot start, and the node, driver, disk or claim that they wait for</source>
        <translation>Pods, die nicht starten können, samt Node, Treiber, Disk oder Claim, worauf sie warten</translation>
    </message>
    <message>
        <source>Disks that are full, that fail, or that their pod may not write to</source>
        <translation>Disks, die voll oder gestört sind oder auf die ihr Pod nicht schreiben darf</translation>
    </message>
    <message>
        <source>Nearly full</source>
        <translation>Fast voll</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Voll</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>%1 of inodes</source>
        <translation>%1 der Inodes</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>zuletzt %1</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>Belegt</translation>
    </message>
    <message>
        <source>Grow it…</source>
        <translation>Vergrößern…</translation>
    </message>
    <message>
        <source>Prometheus, as namespace/service:port</source>
        <translation>Prometheus, als namespace/service:port</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>The log is empty.</source>
        <translation>Das Log ist leer.</translation>
    </message>
    <message>
        <source>Claim %1 has %2 already, and stays as it is.</source>
        <translation>Claim %1 hat bereits %2 und bleibt, wie er ist.</translation>
    </message>
    <message numerus="yes">
        <source>The data stays where it is, and Unknot grows %n claim(s) of %1 to %2.</source>
        <translation>
            <numerusform>Die Daten bleiben, wo sie sind, und Unknot vergrößert %n Claim von %1 auf %2.</numerusform>
            <numerusform>Die Daten bleiben, wo sie sind, und Unknot vergrößert %n Claims von %1 auf %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Claim %1 has %2 already</source>
        <translation>Claim %1 hat bereits %2</translation>
    </message>
    <message>
        <source>Replacing the StatefulSet now could restart its pods. Each claim can still be grown by itself.</source>
        <translation>Das StatefulSet jetzt zu ersetzen, könnte seine Pods neu starten. Jeder Claim lässt sich trotzdem einzeln vergrößern.</translation>
    </message>
    <message>
        <source>%1 exists, and Unknot did not make it. Unknot needs that name, so look at the Secret and remove it first.</source>
        <translation>%1 existiert und stammt nicht von Unknot. Unknot braucht diesen Namen. Sehen Sie sich das Secret an, und entfernen Sie es zuerst.</translation>
    </message>
    <message>
        <source>The StatefulSet was changed after its manifest was saved, and that manifest would remove or replace %1</source>
        <translation>Das StatefulSet wurde nach dem Sichern seines Manifests geändert, und dieses Manifest würde %1 entfernen oder ersetzen</translation>
    </message>
    <message>
        <source>Deploy the StatefulSet from its source, with the new size. Then delete the old manifest: %1</source>
        <translation>Rollen Sie das StatefulSet mit der neuen Größe aus seiner Quelle aus. Löschen Sie dann das alte Manifest: %1</translation>
    </message>
    <message>
        <source>%1 The saved manifest could not be deleted.</source>
        <translation>%1 Das gesicherte Manifest ließ sich nicht löschen.</translation>
    </message>
    <message numerus="yes">
        <source>Grew %n claim(s) to %1: %2.</source>
        <translation>
            <numerusform>%n Claim wurde auf %1 vergrößert: %2.</numerusform>
            <numerusform>%n Claims wurden auf %1 vergrößert: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>A dry run of the new %1 failed, so the old one stays.</source>
        <translation>Ein Probelauf des neuen %1 schlug fehl, deshalb bleibt das alte.</translation>
    </message>
    <message>
        <source>Its pod %1 runs there, but has not registered with the kubelet</source>
        <translation>Sein Pod %1 läuft dort, hat sich aber nicht beim Kubelet registriert</translation>
    </message>
    <message>
        <source>%1. %2, but that is not about one of its claims</source>
        <translation>%1. %2, doch das betrifft keinen seiner Claims</translation>
    </message>
    <message>
        <source>Node %1 cannot mount a volume of %2</source>
        <translation>Node %1 kann ein Volume von %2 nicht einhängen</translation>
    </message>
    <message>
        <source>Unknot found no error from it. Its log may say what it waits for: %1</source>
        <translation>Unknot hat keinen Fehler von ihm gefunden. Sein Log sagt vielleicht, worauf er wartet: %1</translation>
    </message>
    <message>
        <source>Scaling its workload down keeps the claim.</source>
        <translation>Beim Herunterskalieren seines Workloads bleibt der Claim erhalten.</translation>
    </message>
    <message numerus="yes">
        <source>Checked how full the disk is for %n claim(s).</source>
        <translation>
            <numerusform>Für %n Claim wurde geprüft, wie voll die Disk ist.</numerusform>
            <numerusform>Für %n Claims wurde geprüft, wie voll die Disk ist.</numerusform>
        </translation>
    </message>
    <message>
        <source>A crash raises no finding if the pod has no claim. An application&apos;s own health is not checked.</source>
        <translation>Ein Absturz ergibt keinen Befund, wenn der Pod keinen Claim hat. Der eigene Zustand einer Anwendung wird nicht geprüft.</translation>
    </message>
    <message>
        <source>Change its chart too, or the next deploy undoes it. To edit it now: %1</source>
        <translation>Ändern Sie auch sein Chart, sonst macht das nächste Ausrollen es rückgängig. So bearbeiten Sie es jetzt: %1</translation>
    </message>
    <message>
        <source>%1 of %2 measured</source>
        <translation>%1 von %2 gemessenen</translation>
    </message>
    <message>
        <source>The saved manifest would neither remove nor replace a pod</source>
        <translation>Das gesicherte Manifest würde keinen Pod entfernen oder ersetzen</translation>
    </message>
    <message>
        <source>The manifest was saved at %1, and no pod is left to compare it with. If the StatefulSet was changed after that, an older version starts on the data.</source>
        <translation>Das Manifest wurde am %1 gesichert, und es gibt keinen Pod mehr, mit dem es sich vergleichen ließe. Wurde das StatefulSet danach geändert, startet eine ältere Version auf den Daten.</translation>
    </message>
    <message>
        <source>The fix has deleted no pod and no claim, but %1 may be missing (%2). Its manifest is in %3. %4</source>
        <translation>Die Behebung hat keinen Pod und keinen Claim gelöscht, aber %1 fehlt vielleicht (%2). Sein Manifest liegt in %3. %4</translation>
    </message>
    <message>
        <source>restore managedFields, so that the next server-side apply has no conflict</source>
        <translation>managedFields wiederherstellen, damit das nächste Server-Side Apply keinen Konflikt hat</translation>
    </message>
    <message>
        <source>Or name a class in the StatefulSet&apos;s manifest. A claim template cannot be edited, so delete the StatefulSet with --cascade=orphan, deploy it again, and then delete the claim and its pod.</source>
        <translation>Oder nennen Sie eine Klasse im Manifest des StatefulSets. Eine Claim-Vorlage lässt sich nicht ändern. Löschen Sie deshalb das StatefulSet mit --cascade=orphan, rollen Sie es neu aus, und löschen Sie dann den Claim und seinen Pod.</translation>
    </message>
    <message>
        <source>Create a PersistentVolume that fits the claim and has no class.</source>
        <translation>Legen Sie ein PersistentVolume an, das zum Claim passt und keine Klasse hat.</translation>
    </message>
    <message>
        <source>The data is not touched. The kubelet has not grown the file system while the pod runs, so restart the pod.</source>
        <translation>Die Daten bleiben unberührt. Das Kubelet hat das Dateisystem nicht vergrößert, während der Pod läuft. Starten Sie deshalb den Pod neu.</translation>
    </message>
    <message>
        <source>%1 Type yes to go on:</source>
        <translation>%1 Tippen Sie yes, um fortzufahren:</translation>
    </message>
    <message>
        <source>The image that copies disks, in place of the default.</source>
        <translation>Das Image, das Disks kopiert, anstelle der Voreinstellung.</translation>
    </message>
    <message>
        <source>Asked again</source>
        <translation>Erneut gefragt</translation>
    </message>
    <message>
        <source>%1 The answer was yes.</source>
        <translation>%1 Die Antwort war Ja.</translation>
    </message>
    <message>
        <source>%1 The answer was no.</source>
        <translation>%1 Die Antwort war Nein.</translation>
    </message>
    <message>
        <source>It goes to node %1</source>
        <translation>Er kommt auf Node %1</translation>
    </message>
    <message>
        <source>Downtime: %1</source>
        <translation>Ausfallzeit: %1</translation>
    </message>
    <message>
        <source>%1 at %2/s, %3 left</source>
        <translation>%1 mit %2/s, noch %3</translation>
    </message>
    <message>
        <source>%1 to be Ready</source>
        <translation>Ready-Status von %1</translation>
    </message>
    <message>
        <source>%1 to be able to do without %2 (%3)</source>
        <translation>dass %1 ohne %2 auskommt (%3)</translation>
    </message>
    <message>
        <source>%1 starts empty, and rebuilds from the other members. Its old disk is kept.</source>
        <translation>%1 startet leer und baut sich aus den anderen Mitgliedern neu auf. Seine alte Disk bleibt erhalten.</translation>
    </message>
    <message>
        <source>%1 has to wait for %2.</source>
        <translation>%1 muss warten auf: %2.</translation>
    </message>
    <message>
        <source>is on</source>
        <translation>liegt auf</translation>
    </message>
    <message numerus="yes">
        <source>Empty %1. The data of %n member(s) is moved, and no disk is erased.</source>
        <translation>
            <numerusform>%1 räumen. Die Daten von %n Mitglied ziehen um, und keine Disk wird gelöscht.</numerusform>
            <numerusform>%1 räumen. Die Daten von %n Mitgliedern ziehen um, und keine Disk wird gelöscht.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cordon the node, once its disks have been moved</source>
        <translation>Den Node sperren (Cordon), sobald seine Disks umgezogen sind</translation>
    </message>
    <message>
        <source>Groups at once</source>
        <translation>Gruppen zugleich</translation>
    </message>
    <message>
        <source>Rebuild where safe</source>
        <translation>Neu aufbauen, wo sicher</translation>
    </message>
    <message>
        <source>Give up an evacuation that was begun.</source>
        <translation>Eine begonnene Räumung aufgeben.</translation>
    </message>
    <message>
        <source>Not done</source>
        <translation>Nicht erledigt</translation>
    </message>
    <message>
        <source>The evacuation stopped at %1. %2</source>
        <translation>Die Räumung hielt bei %1 an. %2</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Beginnt</translation>
    </message>
    <message>
        <source>%1 to stop</source>
        <translation>Ende von %1</translation>
    </message>
    <message>
        <source>Volume %1 has data of claim %2, and would be lost</source>
        <translation>Volume %1 enthält Daten von Claim %2 und ginge verloren</translation>
    </message>
    <message>
        <source>Do not terminate the nodes yet, although their pods have left. %1.</source>
        <translation>Schalten Sie die Nodes noch nicht ab, obwohl ihre Pods sie verlassen haben. %1.</translation>
    </message>
    <message>
        <source>No claim has its data on these nodes any more, and they are safe to terminate: %1.</source>
        <translation>Kein Claim hat mehr Daten auf diesen Nodes, und sie können abgeschaltet werden: %1.</translation>
    </message>
    <message>
        <source>Move it with its data</source>
        <translation>Mit seinen Daten umziehen</translation>
    </message>
    <message>
        <source>Start it empty, to rebuild from the other members</source>
        <translation>Leer starten, damit er sich aus den anderen Mitgliedern neu aufbaut</translation>
    </message>
    <message>
        <source>Until it has caught up</source>
        <translation>Bis er aufgeholt hat</translation>
    </message>
    <message>
        <source>Add a node that it fits on, or make room.</source>
        <translation>Fügen Sie einen passenden Node hinzu, oder schaffen Sie Platz.</translation>
    </message>
    <message>
        <source>Evict it</source>
        <translation>Per Eviction entfernen</translation>
    </message>
    <message>
        <source>Evict it. Its disk follows it</source>
        <translation>Per Eviction entfernen. Seine Disk folgt ihm</translation>
    </message>
    <message>
        <source>Name either the nodes to empty, or their label.</source>
        <translation>Nennen Sie entweder die zu räumenden Nodes oder ihr Label.</translation>
    </message>
    <message>
        <source>No node has the label %1.</source>
        <translation>Kein Node hat das Label %1.</translation>
    </message>
    <message>
        <source>%1 was not evicted. It has to wait for %2.</source>
        <translation>%1 wurde nicht entfernt. Er muss warten auf: %2.</translation>
    </message>
    <message>
        <source>%1 has left its node.</source>
        <translation>%1 hat seinen Node verlassen.</translation>
    </message>
    <message>
        <source>%1 was replaced, and the new pod is Ready.</source>
        <translation>%1 wurde ersetzt, und der neue Pod ist Ready.</translation>
    </message>
    <message>
        <source>%1 is on node %2.</source>
        <translation>%1 läuft auf Node %2.</translation>
    </message>
    <message>
        <source>Evict %1 once the other members of its group are Ready. Its claims keep their data.</source>
        <translation>%1 per Eviction entfernen, sobald die anderen Mitglieder seiner Gruppe Ready sind. Seine Claims behalten ihre Daten.</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>same data, %1 on %2</source>
        <translation>dieselben Daten, %1 auf %2</translation>
    </message>
    <message>
        <source>At 100 MiB/s, copying and verifying %1 takes about %2.</source>
        <translation>Mit 100 MiB/s dauert das Kopieren und Prüfen von %1 etwa %2.</translation>
    </message>
    <message>
        <source>The data of %1 is on node %2.</source>
        <translation>Die Daten von %1 liegen auf Node %2.</translation>
    </message>
    <message>
        <source>Move %1 to node %2 with its data, about %3.</source>
        <translation>%1 mit seinen Daten, etwa %3, auf Node %2 umziehen.</translation>
    </message>
    <message>
        <source>Move %1 to node %2 with its data.</source>
        <translation>%1 mit seinen Daten auf Node %2 umziehen.</translation>
    </message>
    <message>
        <source>No data is erased. Every file is copied and compared by its hash before a claim changes, and the old volume is kept with Retain.</source>
        <translation>Es werden keine Daten gelöscht. Jede Datei wird kopiert und anhand ihres Hashs verglichen, bevor sich ein Claim ändert, und das alte Volume bleibt mit Retain erhalten.</translation>
    </message>
    <message>
        <source>The template of %1 keeps its size. Once every member has its larger disk, grow the StatefulSet to %2, which then only changes the template.</source>
        <translation>Die Vorlage von %1 behält ihre Größe. Sobald jedes Mitglied seine größere Disk hat, vergrößern Sie das StatefulSet auf %2, was dann nur noch die Vorlage ändert.</translation>
    </message>
    <message>
        <source>node %1 is down</source>
        <translation>Node %1 ist ausgefallen</translation>
    </message>
    <message>
        <source>Complete the move. The data of %1 is on its new disk, and the old one is kept.</source>
        <translation>Den Umzug vollenden. Die Daten von %1 liegen auf der neuen Disk, und die alte bleibt erhalten.</translation>
    </message>
    <message>
        <source>Get a new volume on node %1 for the data of claim %2</source>
        <translation>Auf Node %1 ein neues Volume für die Daten von Claim %2 besorgen</translation>
    </message>
    <message>
        <source>Give the movers their script, and a new key that only they have</source>
        <translation>Den Movern ihr Skript geben, und einen neuen Schlüssel, den nur sie haben</translation>
    </message>
    <message>
        <source>The movers&apos; image lacks %1. %2</source>
        <translation>Im Image der Mover fehlt %1. %2</translation>
    </message>
    <message>
        <source>The new volume has too little room for the data.</source>
        <translation>Das neue Volume hat zu wenig Platz für die Daten.</translation>
    </message>
    <message>
        <source>The new volume&apos;s file system cannot hold the ACLs or extended attributes of the old one.</source>
        <translation>Das Dateisystem des neuen Volumes kann die ACLs oder erweiterten Attribute des alten nicht aufnehmen.</translation>
    </message>
    <message>
        <source>The two movers cannot reach each other. A NetworkPolicy must allow TCP port 8873 between pods with the label %1.</source>
        <translation>Die beiden Mover erreichen einander nicht. Eine NetworkPolicy muss den TCP-Port 8873 zwischen Pods mit dem Label %1 erlauben.</translation>
    </message>
    <message>
        <source>Something other than the mover changed the copy.</source>
        <translation>Etwas anderes als der Mover hat die Kopie verändert.</translation>
    </message>
    <message>
        <source>Something wrote to the old disk after its pod had stopped.</source>
        <translation>Etwas hat auf die alte Disk geschrieben, nachdem ihr Pod angehalten hatte.</translation>
    </message>
    <message>
        <source>The copy differs from the original.</source>
        <translation>Die Kopie weicht vom Original ab.</translation>
    </message>
    <message>
        <source>The copy failed.</source>
        <translation>Die Kopie ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Node %1 went down during the move.</source>
        <translation>Node %1 ist während des Umzugs ausgefallen.</translation>
    </message>
    <message>
        <source>The mover says</source>
        <translation>Der Mover meldet</translation>
    </message>
    <message>
        <source>The mover says: %1</source>
        <translation>Der Mover meldet: %1</translation>
    </message>
    <message>
        <source>the copy</source>
        <translation>Kopie</translation>
    </message>
    <message>
        <source>the mover %1 to start</source>
        <translation>Start des Movers %1</translation>
    </message>
    <message>
        <source>The mover %1 cannot start: %2. Its image must exist and have bash. %3</source>
        <translation>Der Mover %1 kann nicht starten: %2. Sein Image muss existieren und bash enthalten. %3</translation>
    </message>
    <message>
        <source>the mover %1 to get a node (%2)</source>
        <translation>Node für den Mover %1 (%2)</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Verifying</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Stopping %1 now may take its application down. It would be safer to wait for %2.</source>
        <translation>%1 jetzt anzuhalten kann seine Anwendung lahmlegen. Sicherer wäre es zu warten auf: %2.</translation>
    </message>
    <message>
        <source>If the move stops halfway, the data is safe, but %1 cannot start again on its old disk: %2.</source>
        <translation>Bricht der Umzug mittendrin ab, sind die Daten sicher, aber %1 kann auf seiner alten Disk nicht wieder starten: %2.</translation>
    </message>
    <message>
        <source>Copy as root</source>
        <translation>Als root</translation>
    </message>
    <message>
        <source>Preview moving a pod&apos;s disks with their data</source>
        <translation>Vorschau: die Disks eines Pods samt Daten umziehen</translation>
    </message>
    <message>
        <source>To node</source>
        <translation>Auf Node</translation>
    </message>
    <message>
        <source>The StorageClass of the new disks.</source>
        <translation>Die StorageClass der neuen Disks.</translation>
    </message>
    <message>
        <source>Stop it first</source>
        <translation>Erst anhalten</translation>
    </message>
    <message>
        <source>Nothing needs to be copied.</source>
        <translation>Es muss nichts kopiert werden.</translation>
    </message>
    <message>
        <source>Node %1 is down, so nothing can be copied from it or to it</source>
        <translation>Node %1 ist ausgefallen, also lässt sich nichts von ihm oder auf ihn kopieren</translation>
    </message>
    <message>
        <source>%1 does not fit on node %2: %3</source>
        <translation>%1 passt nicht auf Node %2: %3</translation>
    </message>
    <message>
        <source>Node %1 has the data and is Ready, and %2 fits on node %3, going by what was read</source>
        <translation>Node %1 hat die Daten und ist Ready, und %2 passt laut den gelesenen Daten auf Node %3</translation>
    </message>
    <message>
        <source>%1 has no disk that ties it to one node</source>
        <translation>%1 hat keine Disk, die ihn an einen Node bindet</translation>
    </message>
    <message>
        <source>There is no other node that could take %1</source>
        <translation>Es gibt keinen anderen Node, der %1 aufnehmen könnte</translation>
    </message>
    <message>
        <source>Note on volume %1 that it now has the current data</source>
        <translation>Auf Volume %1 vermerken, dass es jetzt die aktuellen Daten hat</translation>
    </message>
    <message>
        <source>%1 was started with claim %2 during the move, and may have written to it.</source>
        <translation>%1 wurde während des Umzugs mit Claim %2 gestartet und hat vielleicht darauf geschrieben.</translation>
    </message>
    <message>
        <source>Something else stopped %1 during the copy.</source>
        <translation>Etwas anderes hat %1 während der Kopie angehalten.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>Copied and verified %1 in %2, while the pod ran</source>
        <translation>%1 in %2 kopiert und geprüft, während der Pod lief</translation>
    </message>
    <message>
        <source>Something else changed a claim or a volume of this move.</source>
        <translation>Etwas anderes hat einen Claim oder ein Volume dieses Umzugs verändert.</translation>
    </message>
    <message>
        <source>The cluster changed during the copy: %1.</source>
        <translation>Der Cluster hat sich während der Kopie geändert: %1.</translation>
    </message>
    <message>
        <source>Last copy</source>
        <translation>Letzte Kopie</translation>
    </message>
    <message>
        <source>The pod has stopped. Copying what changed</source>
        <translation>Der Pod hat angehalten. Die Änderungen werden kopiert</translation>
    </message>
    <message>
        <source>Copying all data</source>
        <translation>Alle Daten werden kopiert</translation>
    </message>
    <message>
        <source>Verified</source>
        <translation>Geprüft</translation>
    </message>
    <message>
        <source>Something keeps undoing the steps of this move.</source>
        <translation>Etwas macht die Schritte dieses Umzugs immer wieder rückgängig.</translation>
    </message>
    <message>
        <source>The data is on its new disk, and the old one is kept. %1</source>
        <translation>Die Daten liegen auf der neuen Disk, und die alte bleibt erhalten. %1</translation>
    </message>
    <message>
        <source>The data of %1 is on its new disk, which no pod uses now. The old disk is kept.</source>
        <translation>Die Daten von %1 liegen auf der neuen Disk, die gerade kein Pod verwendet. Die alte Disk bleibt erhalten.</translation>
    </message>
    <message>
        <source>The data of %1 is on its new disk, and its pod is Ready on node %2. The old disk is kept.</source>
        <translation>Die Daten von %1 liegen auf der neuen Disk, und der Pod ist auf Node %2 Ready. Die alte Disk bleibt erhalten.</translation>
    </message>
    <message>
        <source>The pod may take some minutes to get its node: %1</source>
        <translation>Es kann einige Minuten dauern, bis der Pod seinen Node bekommt: %1</translation>
    </message>
    <message>
        <source>Delete %1, which could not start on the copy</source>
        <translation>%1 löschen, der auf der Kopie nicht starten konnte</translation>
    </message>
    <message>
        <source>Erase the unfinished copy on volume %1, which no workload has mounted</source>
        <translation>Die unfertige Kopie auf Volume %1 löschen, die kein Workload eingehängt hat</translation>
    </message>
    <message>
        <source>Note on volume %1 that it is the old disk of claim %2</source>
        <translation>Auf Volume %1 vermerken, dass es die alte Disk von Claim %2 ist</translation>
    </message>
    <message>
        <source>Claim %1 has no data that could be moved: %2.</source>
        <translation>Claim %1 hat keine Daten, die umziehen könnten: %2.</translation>
    </message>
    <message>
        <source>%1 has finished or is being deleted</source>
        <translation>%1 ist beendet oder wird gelöscht</translation>
    </message>
    <message>
        <source>Plan again once it has gone or been replaced.</source>
        <translation>Planen Sie erneut, sobald er weg oder ersetzt ist.</translation>
    </message>
    <message>
        <source>Claim %1 or its volume is being deleted</source>
        <translation>Claim %1 oder sein Volume wird gelöscht</translation>
    </message>
    <message>
        <source>Claim %1 is a raw block device, and only files can be moved</source>
        <translation>Claim %1 ist ein rohes Blockgerät, und nur Dateien können umziehen</translation>
    </message>
    <message>
        <source>Delete that pod first, even if it has finished.</source>
        <translation>Löschen Sie zuerst diesen Pod, auch wenn er beendet ist.</translation>
    </message>
    <message>
        <source>Only a pod or a claim can be moved, and &quot;%1&quot; is neither.</source>
        <translation>Nur ein Pod oder ein Claim kann umziehen, und „%1“ ist keins von beiden.</translation>
    </message>
    <message>
        <source>To allow that, pass a longer --max-downtime.</source>
        <translation>Um das zu erlauben, geben Sie eine längere --max-downtime an.</translation>
    </message>
    <message>
        <source>Name another image with --mover-image.</source>
        <translation>Nennen Sie mit --mover-image ein anderes Image.</translation>
    </message>
    <message>
        <source>If the files have several owners, pass --as-root.</source>
        <translation>Haben die Dateien mehrere Besitzer, geben Sie --as-root an.</translation>
    </message>
    <message>
        <source>What happens to each:</source>
        <translation>Was mit jedem geschieht:</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>%1 does not count %2 as healthy yet</source>
        <translation>%1 zählt %2 noch nicht als gesund</translation>
    </message>
    <message>
        <source>The next claim named %1 could get the wrong data, because several volumes are reserved for it: %2.</source>
        <translation>Der nächste Claim namens %1 könnte die falschen Daten bekommen, weil mehrere Volumes für ihn reserviert sind: %2.</translation>
    </message>
    <message>
        <source>is reserved for</source>
        <translation>ist reserviert für</translation>
    </message>
    <message>
        <source>Unfinished move</source>
        <translation>Unfertiger Umzug</translation>
    </message>
    <message>
        <source>Unfinished evacuation</source>
        <translation>Unfertige Räumung</translation>
    </message>
    <message>
        <source>Claim %1 is being moved, or was until a moment ago. Its old disk is kept.</source>
        <translation>Claim %1 zieht gerade um, oder tat es bis eben. Seine alte Disk bleibt erhalten.</translation>
    </message>
    <message>
        <source>is copied to</source>
        <translation>wird kopiert nach</translation>
    </message>
    <message>
        <source>Volume %1 is the source of a move of claim %2</source>
        <translation>Volume %1 ist die Quelle eines Umzugs von Claim %2</translation>
    </message>
    <message>
        <source>Volume %1 is the target of a move of claim %2</source>
        <translation>Volume %1 ist das Ziel eines Umzugs von Claim %2</translation>
    </message>
    <message>
        <source>These nodes may still hold data, because their evacuation has not ended: %1.</source>
        <translation>Diese Nodes können noch Daten enthalten, weil ihre Räumung nicht beendet ist: %1.</translation>
    </message>
    <message>
        <source>Do not terminate them yet. Unless Unknot is still working on them, go on with the evacuation.</source>
        <translation>Schalten Sie sie noch nicht ab. Setzen Sie die Räumung fort, sofern Unknot nicht noch daran arbeitet.</translation>
    </message>
    <message>
        <source>Move it at a quieter time.</source>
        <translation>Führen Sie den Umzug zu einer ruhigeren Zeit durch.</translation>
    </message>
    <message>
        <source>Name another mover image under Options.</source>
        <translation>Nennen Sie unter Optionen ein anderes Mover-Image.</translation>
    </message>
    <message>
        <source>If the files have several owners, tick &quot;Copy as root&quot; in the preview.</source>
        <translation>Haben die Dateien mehrere Besitzer, wählen Sie in der Vorschau „Als root“.</translation>
    </message>
    <message>
        <source>No, leave it running</source>
        <translation>Nein, weiterlaufen lassen</translation>
    </message>
    <message>
        <source>Yes, stop it</source>
        <translation>Ja, anhalten</translation>
    </message>
    <message>
        <source>Pause after these members</source>
        <translation>Nach diesen Mitgliedern pausieren</translation>
    </message>
    <message>
        <source>Evacuate by label…</source>
        <translation>Nach Label räumen…</translation>
    </message>
    <message>
        <source>Evacuate this zone…</source>
        <translation>Diese Zone räumen…</translation>
    </message>
    <message>
        <source>Evacuate this node…</source>
        <translation>Diesen Node räumen…</translation>
    </message>
    <message>
        <source>A label of the nodes, such as pool=old</source>
        <translation>Ein Label der Nodes, etwa pool=old</translation>
    </message>
    <message>
        <source>Evacuate by label</source>
        <translation>Nach Label räumen</translation>
    </message>
    <message>
        <source>Move it…</source>
        <translation>Umziehen…</translation>
    </message>
    <message>
        <source>Mover image</source>
        <translation>Mover-Image</translation>
    </message>
    <message>
        <source>The image that copies disks</source>
        <translation>Das Image, das Disks kopiert</translation>
    </message>
    <message>
        <source>The new volume is not empty, so nothing was copied to it.</source>
        <translation>Das neue Volume ist nicht leer, deshalb wurde nichts darauf kopiert.</translation>
    </message>
    <message>
        <source>There may be further volumes: %1.</source>
        <translation>Es kann weitere Volumes geben: %1.</translation>
    </message>
    <message>
        <source>--%1 does not go with --%2.</source>
        <translation>--%1 passt nicht zu --%2.</translation>
    </message>
    <message>
        <source>--install needs --helm-release and -f.</source>
        <translation>--install braucht --helm-release und -f.</translation>
    </message>
    <message>
        <source>With -f, --cascade needs --delete.</source>
        <translation>Mit -f braucht --cascade auch --delete.</translation>
    </message>
    <message>
        <source>With -f, name at most one object: the one that deploys those manifests.</source>
        <translation>Nennen Sie mit -f höchstens ein Objekt: das, welches diese Manifeste ausrollt.</translation>
    </message>
    <message>
        <source>Name one thing to ask about: objects as KIND/NAME, a release with --helm-release, or manifests with -f.</source>
        <translation>Nennen Sie genau eines: Objekte als KIND/NAME, ein Release mit --helm-release oder Manifeste mit -f.</translation>
    </message>
    <message>
        <source>Only one of -f and --from can read standard input.</source>
        <translation>Nur eines von -f und --from kann die Standardeingabe lesen.</translation>
    </message>
    <message>
        <source>--replicas: Give a number, such as 1.</source>
        <translation>--replicas: Geben Sie eine Zahl an, etwa 1.</translation>
    </message>
    <message>
        <source>--output: Choose %1 or %2.</source>
        <translation>--output: Wählen Sie %1 oder %2.</translation>
    </message>
    <message>
        <source>Manifests to apply: a file, a folder, or - for standard input.</source>
        <translation>Anzuwendende Manifeste: eine Datei, ein Ordner oder - für die Standardeingabe.</translation>
    </message>
    <message>
        <source>With --helm-release and -f: the release need not exist yet.</source>
        <translation>Mit --helm-release und -f: Das Release muss noch nicht existieren.</translation>
    </message>
    <message>
        <source>List the disks, with their usage, backups and managers</source>
        <translation>Die Disks mit Belegung, Backups und Verwaltern auflisten</translation>
    </message>
    <message>
        <source>Only the disks that nothing uses.</source>
        <translation>Nur die Disks, die nichts benutzt.</translation>
    </message>
    <message>
        <source>Volume %1 has Retain already</source>
        <translation>Volume %1 hat bereits Retain</translation>
    </message>
    <message>
        <source>These volumes all have Retain already.</source>
        <translation>Diese Volumes haben alle bereits Retain.</translation>
    </message>
    <message numerus="yes">
        <source>Set Retain on %n volume(s), so that deleting a claim no longer erases data. No pod restarts.</source>
        <translation>
            <numerusform>Retain für %n Volume setzen, damit das Löschen eines Claims keine Daten mehr vernichtet. Kein Pod startet neu.</numerusform>
            <numerusform>Retain für %n Volumes setzen, damit das Löschen eines Claims keine Daten mehr vernichtet. Kein Pod startet neu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep the data with Retain…</source>
        <translation>Die Daten mit Retain behalten…</translation>
    </message>
    <message>
        <source>Preview setting Retain, so that no deletion erases the data</source>
        <translation>Vorschau: Retain setzen, damit kein Löschen die Daten vernichtet</translation>
    </message>
    <message>
        <source>unknotctl storage VOLUME gives the commands to look inside a volume, and to erase it.</source>
        <translation>unknotctl storage VOLUME nennt die Befehle, um in ein Volume zu sehen und es zu vernichten.</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Backup</translation>
    </message>
    <message>
        <source>Manager</source>
        <translation>Verwalter</translation>
    </message>
    <message>
        <source>Path or id</source>
        <translation>Pfad oder ID</translation>
    </message>
    <message>
        <source>%1, %2 old</source>
        <translation>%1, %2 alt</translation>
    </message>
    <message>
        <source>%1, of unknown age</source>
        <translation>%1, Alter unbekannt</translation>
    </message>
    <message>
        <source>the deletionPolicy of %1 was not read</source>
        <translation>die deletionPolicy von %1 wurde nicht gelesen</translation>
    </message>
    <message>
        <source>No backup of it was seen</source>
        <translation>Ein Backup davon wurde nicht gesehen</translation>
    </message>
    <message>
        <source>No backup of it was seen, but not all kinds of backup were read</source>
        <translation>Ein Backup davon wurde nicht gesehen, aber nicht alle Arten von Backups wurden gelesen</translation>
    </message>
    <message>
        <source>Its newest backup: %1</source>
        <translation>Sein neuestes Backup: %1</translation>
    </message>
    <message>
        <source>these %1 objects</source>
        <translation>diesen %1 Objekten</translation>
    </message>
    <message>
        <source>A workload then starts without its data.</source>
        <translation>Ein Workload startet dann ohne seine Daten.</translation>
    </message>
    <message>
        <source>The API server will refuse a part of it.</source>
        <translation>Der API-Server wird einen Teil davon ablehnen.</translation>
    </message>
    <message>
        <source>%1 is deleted</source>
        <translation>%1 wird gelöscht</translation>
    </message>
    <message numerus="yes">
        <source>It removes %n object(s)</source>
        <translation>
            <numerusform>Es entfernt %n Objekt</numerusform>
            <numerusform>Es entfernt %n Objekte</numerusform>
        </translation>
    </message>
    <message>
        <source>What %1 deploys may change. %2</source>
        <translation>Was %1 ausrollt, kann sich ändern. %2</translation>
    </message>
    <message>
        <source>%1 changes, and Unknot cannot tell what its controller does then</source>
        <translation>%1 ändert sich, und Unknot weiß nicht, was sein Controller dann tut</translation>
    </message>
    <message>
        <source>%1 may change, and Unknot cannot tell what its controller does then</source>
        <translation>%1 kann sich ändern, und Unknot weiß nicht, was sein Controller dann tut</translation>
    </message>
    <message>
        <source>the destination of %1 may be this cluster</source>
        <translation>das Ziel von %1 kann dieser Cluster sein</translation>
    </message>
    <message>
        <source>%1 deploys to another cluster, which was not read</source>
        <translation>%1 rollt in einen anderen Cluster aus, der nicht gelesen wurde</translation>
    </message>
    <message>
        <source>it has the sync option %1</source>
        <translation>es hat die Sync-Option %1</translation>
    </message>
    <message>
        <source>%1 is a hook, which a sync deletes unless its policy says otherwise</source>
        <translation>%1 ist ein Hook, den ein Sync löscht, sofern seine Policy nichts anderes sagt</translation>
    </message>
    <message>
        <source>%1 stays: %2</source>
        <translation>%1 bleibt: %2</translation>
    </message>
    <message>
        <source>There is no Helm release %1 in namespace %2. %3</source>
        <translation>Es gibt kein Helm-Release %1 im Namespace %2. %3</translation>
    </message>
    <message>
        <source>Uninstalling release %1</source>
        <translation>Das Deinstallieren von Release %1</translation>
    </message>
    <message>
        <source>Upgrading release %1</source>
        <translation>Das Aktualisieren von Release %1</translation>
    </message>
    <message>
        <source>Installing release %1</source>
        <translation>Das Installieren von Release %1</translation>
    </message>
    <message>
        <source>%1 does not show what it is going to prune. %2</source>
        <translation>%1 zeigt nicht, was es entfernen wird. %2</translation>
    </message>
    <message>
        <source>Scaling %1 to %2</source>
        <translation>Das Skalieren von %1 auf %2</translation>
    </message>
    <message numerus="yes">
        <source>Applying %n manifest(s)</source>
        <translation>
            <numerusform>Das Anwenden von %n Manifest</numerusform>
            <numerusform>Das Anwenden von %n Manifesten</numerusform>
        </translation>
    </message>
    <message>
        <source>Syncing %1</source>
        <translation>Das Synchronisieren von %1</translation>
    </message>
    <message numerus="yes">
        <source>Deleting the objects of %n manifest(s)</source>
        <translation>
            <numerusform>Das Löschen der Objekte aus %n Manifest</numerusform>
            <numerusform>Das Löschen der Objekte aus %n Manifesten</numerusform>
        </translation>
    </message>
    <message>
        <source>Claim %1 starts empty. It does not get the data of %2.</source>
        <translation>Claim %1 startet leer. Er erhält nicht die Daten von %2.</translation>
    </message>
    <message>
        <source>%1 no longer mounts claim %2, so it starts without that data.</source>
        <translation>%1 bindet Claim %2 nicht mehr ein und startet also ohne diese Daten.</translation>
    </message>
    <message>
        <source>the Helm release %1 was not read</source>
        <translation>das Helm-Release %1 wurde nicht gelesen</translation>
    </message>
    <message>
        <source>%1 is suspended. All this happens once it is resumed.</source>
        <translation>%1 ist angehalten. All das geschieht, sobald es fortgesetzt wird.</translation>
    </message>
    <message>
        <source>%1 gets another release name, namespace or chart. So Flux uninstalls the release, and installs it anew.</source>
        <translation>%1 erhält einen anderen Release-Namen, Namespace oder ein anderes Chart. Also deinstalliert Flux das Release und installiert es neu.</translation>
    </message>
    <message>
        <source>%1 is a hook with the delete policy %2</source>
        <translation>%1 ist ein Hook mit der Lösch-Policy %2</translation>
    </message>
    <message>
        <source>the release&apos;s manifest says to keep it</source>
        <translation>das Manifest des Release verlangt, es zu behalten</translation>
    </message>
    <message>
        <source>The hook %1 runs, and Unknot cannot tell what it does</source>
        <translation>Der Hook %1 läuft, und Unknot weiß nicht, was er tut</translation>
    </message>
    <message>
        <source>the hook %1 has the right to delete claims</source>
        <translation>der Hook %1 darf Claims löschen</translation>
    </message>
    <message>
        <source>Volume %1 of claim %2 (%3)</source>
        <translation>Volume %1 von Claim %2 (%3)</translation>
    </message>
    <message>
        <source>%1 may be erased: %2</source>
        <translation>%1 wird vielleicht vernichtet: %2</translation>
    </message>
    <message>
        <source>There is no Kubernetes object in %1. Did the program that writes it fail?</source>
        <translation>In %1 steht kein Kubernetes-Objekt. Ist das Programm gescheitert, das es schreibt?</translation>
    </message>
    <message>
        <source>%1 is redacted, or holds no Helm release</source>
        <translation>%1 ist geschwärzt oder enthält kein Helm-Release</translation>
    </message>
    <message>
        <source>the file lacks the data of %1</source>
        <translation>der Datei fehlen die Daten von %1</translation>
    </message>
    <message>
        <source>Could not read the Helm release %1 from the Secrets of namespace %2: %3</source>
        <translation>Das Helm-Release %1 konnte nicht aus den Secrets von Namespace %2 gelesen werden: %3</translation>
    </message>
    <message>
        <source>Retained for %1</source>
        <translation>Aufbewahrt seit %1</translation>
    </message>
    <message>
        <source>No pod now</source>
        <translation>Gerade ohne Pod</translation>
    </message>
    <message>
        <source>%1 old</source>
        <translation>%1 alt</translation>
    </message>
    <message>
        <source>age unknown</source>
        <translation>Alter unbekannt</translation>
    </message>
    <message>
        <source>none seen</source>
        <translation>keines gesehen</translation>
    </message>
    <message>
        <source>Its newest backup is %1.</source>
        <translation>Sein neuestes Backup ist %1.</translation>
    </message>
    <message>
        <source>It is managed by %1.</source>
        <translation>Verwaltet wird es von %1.</translation>
    </message>
    <message>
        <source>In all: %1. Unused: %2. Retained: %3.</source>
        <translation>Insgesamt: %1. Ungenutzt: %2. Aufbewahrt: %3.</translation>
    </message>
    <message>
        <source>To look inside, mount it read-only at /data in a pod of its own. The namespace %1 must exist.</source>
        <translation>Um hineinzusehen, binden Sie es in einem eigenen Pod schreibgeschützt unter /data ein. Der Namespace %1 muss existieren.</translation>
    </message>
    <message>
        <source>Open a shell in that pod.</source>
        <translation>Öffnen Sie eine Shell in diesem Pod.</translation>
    </message>
    <message>
        <source>A sync will erase a disk</source>
        <translation>Ein Sync wird eine Disk vernichten</translation>
    </message>
    <message>
        <source>That happens at the next sync with pruning.</source>
        <translation>Das geschieht beim nächsten Sync mit Pruning.</translation>
    </message>
    <message>
        <source>It can be restored once its node can take the pod again.</source>
        <translation>Es kann wiederhergestellt werden, sobald sein Node den Pod wieder aufnehmen kann.</translation>
    </message>
    <message>
        <source>Volume %1 was retained from claim %2 at %3. %4</source>
        <translation>Volume %1 stammt von Claim %2 und wird seit %3 aufbewahrt. %4</translation>
    </message>
    <message>
        <source>Volume %1 was left by claim %2</source>
        <translation>Volume %1 blieb von Claim %2 zurück</translation>
    </message>
    <message>
        <source>Unknot never deletes them. %1</source>
        <translation>Unknot löscht sie nie. %1</translation>
    </message>
    <message>
        <source>To use the data again, reattach the volume. %1</source>
        <translation>Um die Daten wieder zu nutzen, binden Sie das Volume neu an. %1</translation>
    </message>
    <message>
        <source>Erases a volume</source>
        <translation>Vernichtet ein Volume</translation>
    </message>
    <message>
        <source>Puts a volume out of reach</source>
        <translation>Macht ein Volume unerreichbar</translation>
    </message>
    <message>
        <source>May erase a volume</source>
        <translation>Kann ein Volume vernichten</translation>
    </message>
    <message>
        <source>Starts without its data</source>
        <translation>Startet ohne seine Daten</translation>
    </message>
    <message>
        <source>Strands a pod</source>
        <translation>Lässt einen Pod stranden</translation>
    </message>
    <message>
        <source>Erases a snapshot</source>
        <translation>Vernichtet einen Snapshot</translation>
    </message>
    <message>
        <source>Fails on an immutable field</source>
        <translation>Scheitert an einem unveränderlichen Feld</translation>
    </message>
    <message>
        <source>Sets a retention policy</source>
        <translation>Setzt eine Retention-Policy</translation>
    </message>
    <message>
        <source>What if I deploy this?</source>
        <translation>Was, wenn ich das ausrolle?</translation>
    </message>
    <message>
        <source>What if I deploy…</source>
        <translation>Was, wenn ich ausrolle…</translation>
    </message>
    <message>
        <source>Unknot never erases a volume itself. These commands do nothing once a claim has the volume again.</source>
        <translation>Unknot vernichtet nie selbst ein Volume. Diese Befehle bewirken nichts, sobald ein Claim das Volume wieder hat.</translation>
    </message>
    <message>
        <source>Retain it…</source>
        <translation>Aufbewahren…</translation>
    </message>
    <message>
        <source>Restore it…</source>
        <translation>Wiederherstellen…</translation>
    </message>
    <message>
        <source>Look inside or erase…</source>
        <translation>Ansehen oder vernichten…</translation>
    </message>
    <message>
        <source>A file or a folder</source>
        <translation>Eine Datei oder ein Ordner</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Release</translation>
    </message>
    <message>
        <source>Deployed by</source>
        <translation>Ausgerollt von</translation>
    </message>
    <message>
        <source>StatefulSet</source>
        <translation>StatefulSet</translation>
    </message>
    <message>
        <source>Manifests</source>
        <translation>Manifeste</translation>
    </message>
    <message>
        <source>Choose the manifests.</source>
        <translation>Wählen Sie die Manifeste.</translation>
    </message>
    <message>
        <source>Name the namespace.</source>
        <translation>Nennen Sie den Namespace.</translation>
    </message>
    <message>
        <source>A Helm release is upgraded to these manifests</source>
        <translation>Ein Helm-Release wird auf diese Manifeste aktualisiert</translation>
    </message>
    <message>
        <source>Argo CD or Flux deploys these manifests</source>
        <translation>Argo CD oder Flux rollt diese Manifeste aus</translation>
    </message>
    <message>
        <source>A Helm release is uninstalled</source>
        <translation>Ein Helm-Release wird deinstalliert</translation>
    </message>
    <message>
        <source>A StatefulSet is scaled</source>
        <translation>Ein StatefulSet wird skaliert</translation>
    </message>
    <message>
        <source>Unknot says what this would do to the disks. It changes nothing.</source>
        <translation>Unknot sagt, was das mit den Disks täte. Es ändert nichts.</translation>
    </message>
    <message>
        <source>Wait until this source has been read.</source>
        <translation>Warten Sie, bis diese Quelle gelesen ist.</translation>
    </message>
    <message>
        <source>Managed by %1</source>
        <translation>Verwaltet von %1</translation>
    </message>
    <message>
        <source>older versions of Argo CD ignore %1 on an Application</source>
        <translation>ältere Versionen von Argo CD ignorieren %1 an einer Application</translation>
    </message>
    <message>
        <source>%1 has the sync options Force and Replace, so a sync deletes it</source>
        <translation>%1 hat die Sync-Optionen Force und Replace, also löscht ein Sync es</translation>
    </message>
    <message>
        <source>nothing shows that namespace %1 exists</source>
        <translation>nichts zeigt, dass es den Namespace %1 gibt</translation>
    </message>
    <message>
        <source>%1 uninstalls its release if the upgrade fails</source>
        <translation>%1 deinstalliert sein Release, wenn das Upgrade scheitert</translation>
    </message>
    <message>
        <source>the source lacks the volume of claim %1</source>
        <translation>der Quelle fehlt das Volume von Claim %1</translation>
    </message>
    <message>
        <source>the source lacks claim %1, to which volume %2 is bound</source>
        <translation>der Quelle fehlt Claim %1, an den Volume %2 gebunden ist</translation>
    </message>
    <message numerus="yes">
        <source>Going by what was read, it removes %n object(s)</source>
        <translation>
            <numerusform>Nach dem, was gelesen wurde, entfernt es %n Objekt</numerusform>
            <numerusform>Nach dem, was gelesen wurde, entfernt es %n Objekte</numerusform>
        </translation>
    </message>
    <message>
        <source>no object that was read</source>
        <translation>kein Objekt, das gelesen wurde</translation>
    </message>
    <message>
        <source>it may delete more than Unknot can foresee</source>
        <translation>es kann mehr löschen, als Unknot vorhersieht</translation>
    </message>
    <message>
        <source>--force stands for kubectl apply --force, so it needs -f alone. Helm&apos;s --force deletes nothing. For Argo CD and Flux, Unknot reads that setting from their objects.</source>
        <translation>--force steht für kubectl apply --force, geben Sie es also nur mit -f an. Helms --force löscht nichts. Bei Argo CD und Flux liest Unknot diese Einstellung aus deren Objekten.</translation>
    </message>
    <message>
        <source>To see what changes, run impact on that object, and pass its rendered manifests with -f.</source>
        <translation>Um zu sehen, was sich ändert, führen Sie impact für dieses Objekt aus und übergeben Sie seine gerenderten Manifeste mit -f.</translation>
    </message>
    <message>
        <source>The data of %1 (%2) is erased when Argo CD syncs %3 with pruning. %4</source>
        <translation>Die Daten von %1 (%2) werden vernichtet, wenn Argo CD %3 mit Pruning synchronisiert. %4</translation>
    </message>
    <message>
        <source>These volumes (%1) hold data that no claim uses.</source>
        <translation>Diese Volumes (%1) enthalten Daten, die kein Claim benutzt.</translation>
    </message>
    <message>
        <source>To see what changes, drop its rendered manifests on this window.</source>
        <translation>Um zu sehen, was sich ändert, ziehen Sie seine gerenderten Manifeste auf dieses Fenster.</translation>
    </message>
    <message>
        <source>a sync that will erase a disk can go unnoticed</source>
        <translation>ein Sync, der eine Disk vernichten wird, kann unbemerkt bleiben</translation>
    </message>
    <message numerus="yes">
        <source>No findings, but %n disk(s) not measured</source>
        <translation>
            <numerusform>Keine Befunde, aber %n Disk nicht gemessen</numerusform>
            <numerusform>Keine Befunde, aber %n Disks nicht gemessen</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete that pod, so that it registers again. If that does not help, check that the DaemonSet mounts the kubelet&apos;s real folder. On k0s and MicroK8s, that is not /var/lib/kubelet. See: %1</source>
        <translation>Löschen Sie diesen Pod, damit er sich neu registriert. Hilft das nicht, prüfen Sie, ob das DaemonSet den tatsächlichen Ordner des Kubelets einhängt. Bei k0s und MicroK8s ist das nicht /var/lib/kubelet. Siehe: %1</translation>
    </message>
    <message>
        <source>This pod will not run again. See: %1</source>
        <translation>Dieser Pod läuft nicht wieder an. Siehe: %1</translation>
    </message>
    <message>
        <source>An ephemeral-storage limit keeps one pod from filling the node.</source>
        <translation>Ein Limit für ephemeral-storage verhindert, dass ein einzelner Pod den Node füllt.</translation>
    </message>
    <message>
        <source>No measurement confirms that. %1</source>
        <translation>Keine Messung bestätigt das. %1</translation>
    </message>
    <message>
        <source>The system disk of node %1 is nearly full, so its kubelet evicts pods and starts no new ones</source>
        <translation>Die System-Disk von Node %1 ist fast voll, deshalb räumt sein Kubelet Pods und startet keine neuen</translation>
    </message>
    <message>
        <source>Only the taint %1 keeps %2 off node %3</source>
        <translation>Nur der Taint %1 hält %2 von Node %3 fern</translation>
    </message>
    <message>
        <source>The data is not touched. This volume is only a folder, so its pod can already use all the free room of the file system that it is on. The claim will go on showing its old size. To end this finding, raise the volume&apos;s capacity: %1</source>
        <translation>Die Daten bleiben unberührt. Dieses Volume ist nur ein Ordner, sein Pod kann also schon den ganzen freien Platz des Dateisystems nutzen, auf dem er liegt. Der Claim zeigt weiter seine alte Größe. Um diesen Befund zu beenden, erhöhen Sie die Kapazität des Volumes: %1</translation>
    </message>
    <message>
        <source>The data is not touched. Only a CSI driver can grow a volume, whatever the class allows. The claim will go on showing its old size. Enlarge the disk itself, and then raise the volume&apos;s capacity: %1</source>
        <translation>Die Daten bleiben unberührt. Nur ein CSI-Treiber kann ein Volume vergrößern, gleich was die Klasse erlaubt. Der Claim zeigt weiter seine alte Größe. Vergrößern Sie die Disk selbst, und erhöhen Sie dann die Kapazität des Volumes: %1</translation>
    </message>
    <message>
        <source>EFS needs a mount target in the node&apos;s zone, and a security group that lets the node in on TCP port 2049.</source>
        <translation>EFS braucht ein Mount Target in der Zone des Nodes und eine Security Group, die den Node auf TCP-Port 2049 zulässt.</translation>
    </message>
    <message>
        <source>Run ceph status, and check that the node reaches Ceph on the TCP ports 3300, 6789 and 6800 to 7568. If the call still hangs after that, delete the plugin&apos;s pod on that node. That breaks the node&apos;s other Ceph mounts if they use ceph-fuse or rbd-nbd.</source>
        <translation>Führen Sie ceph status aus, und prüfen Sie, ob der Node Ceph auf den TCP-Ports 3300, 6789 und 6800 bis 7568 erreicht. Hängt der Aufruf danach noch, löschen Sie den Pod des Plugins auf diesem Node. Das unterbricht die anderen Ceph-Mounts des Nodes, falls sie ceph-fuse oder rbd-nbd nutzen.</translation>
    </message>
    <message>
        <source>Check that the node reaches the NFS server on TCP port 2049.</source>
        <translation>Prüfen Sie, ob der Node den NFS-Server auf TCP-Port 2049 erreicht.</translation>
    </message>
    <message>
        <source>Check that the node reaches the file server on TCP port 445, or on 2049 for NFS.</source>
        <translation>Prüfen Sie, ob der Node den Dateiserver auf TCP-Port 445 erreicht, bei NFS auf 2049.</translation>
    </message>
    <message>
        <source>the kubelet has already removed that log</source>
        <translation>das Kubelet hat dieses Log schon entfernt</translation>
    </message>
    <message>
        <source>A report in JSON has only the records of fixes, and this incident has none. unknotctl history -o json has its timeline and downtime.</source>
        <translation>Ein Bericht in JSON enthält nur die Einträge von Behebungen, und dieser Vorfall hat keine. Verlauf und Ausfallzeit liefert unknotctl history -o json.</translation>
    </message>
    <message>
        <source>%1 Until then, the report shows its graphs as lists.</source>
        <translation>%1 Bis dahin enthält der Bericht seine Graphen als Listen.</translation>
    </message>
    <message>
        <source>You may not list %1.</source>
        <translation>Sie dürfen %1 nicht auflisten.</translation>
    </message>
    <message>
        <source>No pod, claim, volume, node, workload or namespace has the name %1. Name any other kind as KIND/NAME. %2</source>
        <translation>Kein Pod, Claim, Volume, Node, Workload oder Namespace heißt %1. Geben Sie andere Typen als KIND/NAME an. %2</translation>
    </message>
    <message>
        <source>Several namespaces have a %1. Choose one with -n: %2.</source>
        <translation>In mehreren Namespaces gibt es: %1. Wählen Sie einen mit -n: %2.</translation>
    </message>
    <message>
        <source>These settings of %1 were removed: %2.</source>
        <translation>Diese Einstellungen von %1 wurden entfernt: %2.</translation>
    </message>
    <message>
        <source>This is about %1.</source>
        <translation>Es geht um %1.</translation>
    </message>
    <message>
        <source>Volume %1 is not among the volumes that were read.</source>
        <translation>Volume %1 ist nicht unter den gelesenen Volumes.</translation>
    </message>
    <message>
        <source>Before you remove these policies again, run plan unprotect. If a protected object&apos;s owner is gone, removing its policy gets the object deleted.</source>
        <translation>Führen Sie plan unprotect aus, bevor Sie diese Policies wieder entfernen. Fehlt der Besitzer eines geschützten Objekts, wird es gelöscht, sobald seine Policy entfernt ist.</translation>
    </message>
    <message>
        <source>Only a scan takes several contexts. This command uses the last one, %1.</source>
        <translation>Nur ein Scan nimmt mehrere Kontexte. Dieser Befehl nutzt den letzten, %1.</translation>
    </message>
    <message>
        <source>WARNING: %1 sets insecure-skip-tls-verify. Anybody on the network path can pose as this cluster.</source>
        <translation>WARNUNG: %1 setzt insecure-skip-tls-verify. Jeder auf dem Netzwerkpfad kann sich als dieser Cluster ausgeben.</translation>
    </message>
    <message>
        <source>%1 Name other namespaces with -n.</source>
        <translation>%1 Geben Sie weitere Namespaces mit -n an.</translation>
    </message>
    <message>
        <source>The output format: json, or text for people.</source>
        <translation>Das Ausgabeformat: json, oder text für Menschen.</translation>
    </message>
    <message>
        <source>Write to this file, atomically.</source>
        <translation>In diese Datei schreiben, atomar.</translation>
    </message>
    <message>
        <source>Your SSH key, or its public key if ssh-agent has the private one.</source>
        <translation>Ihr SSH-Schlüssel, oder der öffentliche, wenn ssh-agent den privaten hat.</translation>
    </message>
    <message>
        <source>The file of allowed signers, in the format of ssh-keygen and git.</source>
        <translation>Die Datei mit den erlaubten Unterzeichnern, im Format von ssh-keygen und git.</translation>
    </message>
    <message>
        <source>The output format: json, %1, or text for people.</source>
        <translation>Das Ausgabeformat: json, %1, oder text für Menschen.</translation>
    </message>
    <message>
        <source>Exit with code 4 if a finding has this severity or worse: %1.</source>
        <translation>Mit Exit-Code 4 enden, wenn ein Befund so schwer oder schwerer ist: %1.</translation>
    </message>
    <message>
        <source>With --fail-on: a file of known findings that do not cause a failure.</source>
        <translation>Mit --fail-on: eine Datei mit bekannten Befunden, die nicht zum Fehlschlag führen.</translation>
    </message>
    <message>
        <source>Ask about uninstalling this release or, with -f, upgrading it.</source>
        <translation>Nach dem Deinstallieren dieses Release fragen oder, mit -f, nach dem Aktualisieren.</translation>
    </message>
    <message>
        <source>With -f: ask about deleting those objects, instead of applying them.</source>
        <translation>Mit -f: nach dem Löschen dieser Objekte fragen, statt nach dem Anwenden.</translation>
    </message>
    <message>
        <source>With -f: ask about kubectl apply --force, which deletes what it cannot patch.</source>
        <translation>Mit -f: nach kubectl apply --force fragen, das löscht, was es nicht patchen kann.</translation>
    </message>
    <message>
        <source>Ask about syncing the Argo CD Application with pruning, instead of deleting it.</source>
        <translation>Nach einem Sync der Argo-CD-Application mit Pruning fragen, statt nach dem Löschen.</translation>
    </message>
    <message>
        <source>Ask about scaling the workload, instead of deleting it.</source>
        <translation>Nach dem Skalieren des Workloads fragen, statt nach dem Löschen.</translation>
    </message>
    <message>
        <source>Ask about draining the node, instead of deleting it.</source>
        <translation>Nach einem Drain des Nodes fragen, statt nach dem Löschen.</translation>
    </message>
    <message>
        <source>With a KIND and no name: ask about the objects with these labels.</source>
        <translation>Mit KIND ohne Namen: nach den Objekten mit diesen Labels fragen.</translation>
    </message>
    <message>
        <source>Find what is stuck, and risky owner references</source>
        <translation>Finden, was feststeckt, und riskante Besitzverhältnisse</translation>
    </message>
    <message>
        <source>Keep watching, and print each change as one line. Ctrl-C ends it.</source>
        <translation>Weiter beobachten und jede Änderung als eine Zeile ausgeben. Strg-C beendet das.</translation>
    </message>
    <message>
        <source>Show why something is stuck, by its bare name or as KIND/NAME</source>
        <translation>Zeigen, warum etwas festhängt, nach dem bloßen Namen oder als KIND/NAME</translation>
    </message>
    <message>
        <source>Show why a pod is stuck, and whether it qualifies for an unbind (a new, empty disk)</source>
        <translation>Zeigen, warum ein Pod hängt und ob ein Unbind (neue, leere Disk) infrage kommt</translation>
    </message>
    <message>
        <source>Show what a deletion, a deploy or a drain would erase, strand or break</source>
        <translation>Zeigen, was ein Löschen, Ausrollen oder Drain vernichten, blockieren oder beschädigen würde</translation>
    </message>
    <message>
        <source>Choose the nodes by label, instead of by name.</source>
        <translation>Die Nodes nach Label wählen statt nach Namen.</translation>
    </message>
    <message>
        <source>Preview the remaining steps of a fix that did not finish</source>
        <translation>Vorschau der restlichen Schritte einer unvollendeten Behebung</translation>
    </message>
    <message>
        <source>Check a saved plan against the cluster again, and carry it out</source>
        <translation>Einen gespeicherten Plan erneut am Cluster prüfen und ausführen</translation>
    </message>
    <message>
        <source>Confirm with the plan&apos;s digest, instead of at a prompt.</source>
        <translation>Mit dem Digest des Plans bestätigen, statt auf Rückfrage.</translation>
    </message>
    <message>
        <source>Save a snapshot without secrets, to read later with --from</source>
        <translation>Einen Snapshot ohne Geheimnisse speichern, der sich mit --from lesen lässt</translation>
    </message>
    <message>
        <source>List what changed while Unknot was watching, and each incident</source>
        <translation>Auflisten, was sich änderte, während Unknot beobachtete, und jeden Vorfall</translation>
    </message>
    <message>
        <source>Write the report of an incident, a record or a period</source>
        <translation>Den Bericht zu einem Vorfall, einem Eintrag oder einem Zeitraum schreiben</translation>
    </message>
    <message>
        <source>Sign the report with your SSH key. Its format is then JSON.</source>
        <translation>Den Bericht mit Ihrem SSH-Schlüssel signieren. Sein Format ist dann JSON.</translation>
    </message>
    <message>
        <source>Require a signature, and accept only the keys that this file allows.</source>
        <translation>Eine Signatur verlangen und nur Schlüssel akzeptieren, die diese Datei erlaubt.</translation>
    </message>
    <message>
        <source>Print the findings and the counters of the gates, for Prometheus</source>
        <translation>Die Befunde und die Zähler der Gates für Prometheus ausgeben</translation>
    </message>
    <message>
        <source>Mark this context as production, which every confirmation then shows.</source>
        <translation>Diesen Kontext als Produktion kennzeichnen. Jede Bestätigung weist dann darauf hin.</translation>
    </message>
    <message>
        <source>Ask this Prometheus, instead of the kubelets, how full the disks are.</source>
        <translation>Diesen Prometheus statt der Kubelets fragen, wie voll die Disks sind.</translation>
    </message>
    <message>
        <source>--watch never ends by itself, so it takes no --fail-on.</source>
        <translation>--watch endet nie von selbst und nimmt daher kein --fail-on.</translation>
    </message>
    <message>
        <source>You are signing these steps on %1:</source>
        <translation>Sie signieren diese Schritte auf %1:</translation>
    </message>
    <message>
        <source>%1 has no history yet. Unknot keeps one while the window or scan --watch is open.</source>
        <translation>Für %1 gibt es noch keinen Verlauf. Unknot führt ihn, solange das Fenster oder scan --watch offen ist.</translation>
    </message>
    <message>
        <source>The rules that decide whether a pod may be unbound: standard or extended.</source>
        <translation>Die Regeln, die entscheiden, ob ein Unbind erlaubt ist: standard oder extended.</translation>
    </message>
    <message>
        <source>With extended rules: treat this CSI driver as node-local too.</source>
        <translation>Mit erweiterten Regeln: auch diesen CSI-Treiber als Node-lokal behandeln.</translation>
    </message>
    <message>
        <source>With extended rules: the claim to replace with an empty one when a pod&apos;s disks share no node.</source>
        <translation>Mit erweiterten Regeln: der Claim, der durch einen leeren ersetzt wird, wenn die Disks eines Pods keinen gemeinsamen Node haben.</translation>
    </message>
    <message>
        <source>multi-node: allow an unbind during an outage of several nodes that you know are lost.</source>
        <translation>multi-node: einen Unbind auch beim Ausfall mehrerer Nodes erlauben, die sicher verloren sind.</translation>
    </message>
    <message>
        <source>How long something must wait before it counts as stuck, and before an unbind is allowed (60s).</source>
        <translation>Wie lange etwas warten muss, bis es als hängend gilt und ein Unbind erlaubt ist (60s).</translation>
    </message>
    <message>
        <source>Defer an unbind while any claim of the pod&apos;s group is unbound, with no exemption (Gate 3).</source>
        <translation>Einen Unbind ohne Ausnahme zurückstellen, solange ein Claim der Gruppe des Pods ungebunden ist (Gate 3).</translation>
    </message>
    <message>
        <source>Deprecated: if the old volume is already set to Retain, free it, so that any claim can bind it and its data.</source>
        <translation>Veraltet: Steht das alte Volume schon auf Retain, wird es freigegeben, sodass jeder Claim es samt Daten binden kann.</translation>
    </message>
    <message>
        <source>How long a migration watches whether its change is reverted (45s).</source>
        <translation>Wie lange eine Migration beobachtet, ob ihre Änderung rückgängig gemacht wird (45s).</translation>
    </message>
    <message>
        <source>Do not ask any application whether its other replicas hold the data.</source>
        <translation>Keine Anwendung fragen, ob ihre anderen Replikate die Daten haben.</translation>
    </message>
    <message>
        <source>Finds out why things are stuck in Kubernetes, and can fix them once the cause is confirmed.</source>
        <translation>Findet heraus, warum in Kubernetes etwas hängt, und kann es beheben, sobald die Ursache bestätigt ist.</translation>
    </message>
    <message>
        <source>The digest (checksum) that you confirmed does not match this plan.</source>
        <translation>Der Digest (die Prüfsumme), den Sie bestätigt haben, passt nicht zu diesem Plan.</translation>
    </message>
    <message>
        <source>You do not have permission to %1.</source>
        <translation>Ihnen fehlt die Berechtigung für: %1.</translation>
    </message>
    <message>
        <source>Taking the Lease (a lock), so that no other Unknot works on this at the same time</source>
        <translation>Die Lease (eine Sperre) wird belegt, damit kein anderes Unknot gleichzeitig daran arbeitet</translation>
    </message>
    <message>
        <source>Checking again</source>
        <translation>Erneut prüfen</translation>
    </message>
    <message>
        <source>Checking the plan again against the live cluster</source>
        <translation>Der Plan wird erneut am Live-Cluster geprüft</translation>
    </message>
    <message>
        <source>This file describes a queue of unbinds, but the plans for those unbinds are missing. Plan again.</source>
        <translation>Diese Datei beschreibt eine Warteschlange von Unbinds, aber deren Pläne fehlen. Planen Sie erneut.</translation>
    </message>
    <message>
        <source>The plan was edited after it was made: its digest (checksum) no longer fits.</source>
        <translation>Der Plan wurde nachträglich bearbeitet: Sein Digest (die Prüfsumme) passt nicht mehr.</translation>
    </message>
    <message>
        <source>No dry run: the admission policy that keeps Retain refuses this step until an earlier step has removed Unknot&apos;s annotation.</source>
        <translation>Kein Probelauf: Die Admission-Policy, die Retain schützt, lehnt diesen Schritt ab, bis ein früherer Schritt Unknots Annotation entfernt hat.</translation>
    </message>
    <message>
        <source>Unknot has not checked whether the workload recovered</source>
        <translation>Unknot hat nicht geprüft, ob sich der Workload erholt hat</translation>
    </message>
    <message>
        <source>The fix is done. Unknot is now watching the recovery: %1</source>
        <translation>Die Behebung ist fertig. Unknot beobachtet jetzt, ob sich der Workload erholt: %1</translation>
    </message>
    <message>
        <source>%1. Unknot stopped watching the recovery (%2)</source>
        <translation>%1. Unknot beobachtet die Erholung nicht weiter (%2)</translation>
    </message>
    <message>
        <source>Unknot no longer has its lock (the Lease was lost), so somebody else may be working on this now.</source>
        <translation>Unknot hat seine Sperre (Lease) verloren, daher arbeitet jetzt womöglich jemand anderes daran.</translation>
    </message>
    <message>
        <source>%1. The change may still have been applied.</source>
        <translation>%1. Die Änderung wurde womöglich trotzdem angewendet.</translation>
    </message>
    <message>
        <source>%1 to be deleted</source>
        <translation>Löschung von %1</translation>
    </message>
    <message>
        <source>%1 to be deleted (it still has the finalizers %2)</source>
        <translation>Löschung von %1 (hat noch die Finalizer %2)</translation>
    </message>
    <message numerus="yes">
        <source>All unbinds in the queue are done (%n in total).</source>
        <translation>
            <numerusform>Alle Unbinds der Warteschlange sind erledigt (insgesamt %n).</numerusform>
            <numerusform>Alle Unbinds der Warteschlange sind erledigt (insgesamt %n).</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 requires a second person&apos;s signature on the plan. %2</source>
        <translation>%1 verlangt, dass eine zweite Person den Plan signiert hat. %2</translation>
    </message>
    <message>
        <source>It is signed with the key %1, which is not among the allowed signers in %2.</source>
        <translation>Signiert mit dem Schlüssel %1, der nicht zu den erlaubten Unterzeichnern in %2 gehört.</translation>
    </message>
    <message>
        <source>Its plan has a warning that you have not accepted: %1</source>
        <translation>Sein Plan enthält eine Warnung, die Sie nicht akzeptiert haben: %1</translation>
    </message>
    <message>
        <source>Unknot cannot tell whether the simplyblock operator is running: %1.</source>
        <translation>Unknot kann nicht feststellen, ob der simplyblock-Operator läuft: %1.</translation>
    </message>
    <message>
        <source>Make %1 the owner of the shared ServiceAccount</source>
        <translation>%1 zum Besitzer des geteilten ServiceAccounts machen</translation>
    </message>
    <message>
        <source>Remove the worker nodes from the StorageNodeSet, so that the operator does not recreate their StorageNodes</source>
        <translation>Die Worker-Nodes aus dem StorageNodeSet entfernen, damit der Operator ihre StorageNodes nicht neu anlegt</translation>
    </message>
    <message>
        <source>Claim %1 was recreated on another volume, %2, so its pod does not have its data. That data is still on volume %3.</source>
        <translation>Claim %1 wurde auf einem anderen Volume neu angelegt, %2, daher fehlen seinem Pod die Daten. Sie liegen noch auf Volume %3.</translation>
    </message>
    <message>
        <source>Unknot cannot predict the effect of changing %1</source>
        <translation>Unknot kann nicht vorhersagen, was eine Änderung von %1 bewirkt</translation>
    </message>
    <message>
        <source>It would leave the volume without Retain, the reclaim policy that keeps its data</source>
        <translation>Das Volume bliebe ohne Retain, die Reclaim-Policy, die seine Daten erhält</translation>
    </message>
    <message>
        <source>Volume %1 (%2) would be lost: %3</source>
        <translation>Volume %1 (%2) ginge verloren: %3</translation>
    </message>
    <message>
        <source>Unknot cannot predict the effect of creating a %1</source>
        <translation>Unknot kann nicht vorhersagen, was das Anlegen eines Objekts der Art %1 bewirkt</translation>
    </message>
    <message>
        <source>Claim %1 comes back empty: a new claim with the same name is created, without the old data.</source>
        <translation>Claim %1 kommt leer zurück: Es wird ein neuer Claim mit demselben Namen angelegt, ohne die alten Daten.</translation>
    </message>
    <message>
        <source>%1 would not be able to start again: %2.</source>
        <translation>%1 könnte nicht wieder starten: %2.</translation>
    </message>
    <message>
        <source>a direct or indirect owner of %1 was not read</source>
        <translation>ein direkter oder indirekter Besitzer von %1 wurde nicht gelesen</translation>
    </message>
    <message>
        <source>No step erases a volume, other than a pod&apos;s ephemeral volumes</source>
        <translation>Kein Schritt löscht ein Volume, außer den ephemeren Volumes eines Pods</translation>
    </message>
    <message>
        <source>Going by what was read, no step erases a volume, and no step leaves a pod unable to start unless a warning says so</source>
        <translation>Soweit der Cluster gelesen wurde, löscht kein Schritt ein Volume, und keiner hindert einen Pod am Start, ohne dass eine Warnung es ankündigt</translation>
    </message>
    <message>
        <source>Volume %2 would be erased, because claim %1 is being deleted and would disappear with this mover. Set Retain on that volume at once</source>
        <translation>Volume %2 würde gelöscht, denn Claim %1 wird gerade gelöscht und verschwände mit diesem Mover. Setzen Sie dieses Volume sofort auf Retain</translation>
    </message>
    <message>
        <source>A move of claim %1 is under way, or was interrupted. Finish that first, from its audit record or from the finding about it.</source>
        <translation>Ein Umzug von Claim %1 läuft oder wurde unterbrochen. Schließen Sie ihn zuerst ab, über seinen Audit-Eintrag oder den Befund dazu.</translation>
    </message>
    <message>
        <source>The cluster changed during the fix: %1 is no longer the same.</source>
        <translation>Der Cluster hat sich während der Behebung geändert. Abweichung: %1.</translation>
    </message>
    <message>
        <source>About %1 will be copied</source>
        <translation>Etwa %1 werden kopiert</translation>
    </message>
    <message>
        <source>The amount of data to copy is unknown</source>
        <translation>Wie viele Daten kopiert werden, ist unbekannt</translation>
    </message>
    <message>
        <source>remove Unknot&apos;s annotation from volume %1</source>
        <translation>Unknots Annotation von Volume %1 entfernen</translation>
    </message>
    <message>
        <source>set the reclaim policy of volume %2 back to %1</source>
        <translation>die Reclaim-Policy von Volume %2 wieder auf %1 setzen</translation>
    </message>
    <message>
        <source>The reclaim policy of volume %1 may not have been set back to %2: %3</source>
        <translation>Die Reclaim-Policy von Volume %1 wurde womöglich nicht auf %2 zurückgesetzt: %3</translation>
    </message>
    <message>
        <source>The volume stays set to Retain, because %1.</source>
        <translation>Das Volume bleibt auf Retain. Der Grund: %1.</translation>
    </message>
    <message>
        <source>The volume stays set to Retain, because claim %1 or its volume has changed.</source>
        <translation>Das Volume bleibt auf Retain, weil sich Claim %1 oder sein Volume geändert hat.</translation>
    </message>
    <message>
        <source>The pod that uses claim %1 starts empty after this fix, because that claim no longer exists. Volume %2 still has data from that claim. To use that data, reattach the volume first.</source>
        <translation>Der Pod, der Claim %1 nutzt, startet nach dieser Behebung leer, denn dieser Claim existiert nicht mehr. Volume %2 hat noch Daten dieses Claims. Um sie zu nutzen, binden Sie das Volume zuerst wieder an.</translation>
    </message>
    <message>
        <source>Claim %1 and its volume %2 are both being deleted, and will disappear when their pod next restarts. The disk is not erased, but nothing in the cluster will point to it any more, so save the volume&apos;s YAML first.</source>
        <translation>Claim %1 und sein Volume %2 werden beide gelöscht und verschwinden beim nächsten Neustart ihres Pods. Die Disk wird nicht gelöscht, aber nichts im Cluster verweist dann noch auf sie. Sichern Sie daher zuerst das YAML des Volumes.</translation>
    </message>
    <message>
        <source>its operator may intend to replace the claim</source>
        <translation>sein Operator will den Claim womöglich ersetzen</translation>
    </message>
    <message>
        <source>%1 has no operator, scale-down policy or pending deletion that could delete one of its claims</source>
        <translation>%1 hat keinen Operator, keine Scale-down-Policy und keine laufende Löschung, durch die einer seiner Claims gelöscht werden könnte</translation>
    </message>
    <message>
        <source>Unknot cannot tell whether something is waiting to delete a claim of %1</source>
        <translation>Unknot kann nicht feststellen, ob etwas darauf wartet, einen Claim von %1 zu löschen</translation>
    </message>
    <message>
        <source>This fix may also unblock other workloads, whose volumes would need Retain. That is checked on the live cluster</source>
        <translation>Diese Behebung löst womöglich auch die Blockade anderer Workloads, deren Volumes dann Retain bräuchten. Das wird am Live-Cluster geprüft</translation>
    </message>
    <message>
        <source>A pod in another namespace may be waiting for the room that this fix frees on a node. Unknot cannot set that pod&apos;s volumes to Retain, because you may not list pods in all namespaces</source>
        <translation>Ein Pod in einem anderen Namespace wartet womöglich auf den Platz, den diese Behebung auf einem Node frei macht. Unknot kann seine Volumes nicht auf Retain setzen, weil Sie Pods nicht in allen Namespaces auflisten dürfen</translation>
    </message>
    <message numerus="yes">
        <source>The data on %n volume(s) is kept with Retain, since this fix may let a controller delete claims. {The volume stays|The volumes stay} set to Retain afterwards.</source>
        <translation>
            <numerusform>Die Daten auf %n Volume bleiben durch Retain erhalten, denn nach dieser Behebung könnte ein Controller Claims löschen. Das Volume bleibt danach auf Retain.</numerusform>
            <numerusform>Die Daten auf %n Volumes bleiben durch Retain erhalten, denn nach dieser Behebung könnte ein Controller Claims löschen. Die Volumes bleiben danach auf Retain.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The data on %n volume(s) is kept with Retain while the pods are being removed. Afterwards the old reclaim policy is put back, if that is safe.</source>
        <translation>
            <numerusform>Die Daten auf %n Volume bleiben durch Retain erhalten, während die Pods entfernt werden. Danach wird die alte Reclaim-Policy wieder gesetzt, wenn das sicher ist.</numerusform>
            <numerusform>Die Daten auf %n Volumes bleiben durch Retain erhalten, während die Pods entfernt werden. Danach wird die alte Reclaim-Policy wieder gesetzt, wenn das sicher ist.</numerusform>
        </translation>
    </message>
    <message>
        <source>The cluster changed, and the data on volume %1 now has to be protected first. Plan again.</source>
        <translation>Der Cluster hat sich geändert, und die Daten auf Volume %1 müssen jetzt zuerst geschützt werden. Planen Sie erneut.</translation>
    </message>
    <message>
        <source>Retain is enforced: the admission policy %1 refuses to take Retain off a volume that Unknot has annotated</source>
        <translation>Retain ist geschützt: Die Admission-Policy %1 verhindert, dass Retain von einem Volume mit Unknots Annotation entfernt wird</translation>
    </message>
    <message>
        <source>Retain will be enforced: the fix first installs the admission policy %1, which keeps others from undoing it</source>
        <translation>Retain wird geschützt: Die Behebung installiert zuerst die Admission-Policy %1, die andere daran hindert, es zurückzunehmen</translation>
    </message>
    <message>
        <source>Retain is not enforced, because %1. If something sets the volume back to Delete after its claim is deleted, the data is erased</source>
        <translation>Retain ist nicht geschützt (%1). Setzt etwas das Volume wieder auf Delete, nachdem sein Claim gelöscht ist, werden die Daten gelöscht</translation>
    </message>
    <message>
        <source>On Kubernetes 1.30 or later, an administrator can install the admission policy that keeps Retain by applying Unknot&apos;s rbac/pin-retain.json.</source>
        <translation>Ab Kubernetes 1.30 kann ein Administrator die Admission-Policy installieren, die Retain schützt, indem er Unknots rbac/pin-retain.json anwendet.</translation>
    </message>
    <message>
        <source>A dump does not show whether the admission policy that keeps Retain can be used. That is checked on the live cluster</source>
        <translation>Ein Dump zeigt nicht, ob sich die Admission-Policy nutzen lässt, die Retain schützt. Das wird am Live-Cluster geprüft</translation>
    </message>
    <message>
        <source>Unknot cannot enforce Retain on this cluster. Make sure that nothing sets these volumes back to Delete, which could erase their data.</source>
        <translation>Unknot kann Retain in diesem Cluster nicht schützen. Stellen Sie sicher, dass nichts diese Volumes wieder auf Delete setzt, sonst könnten ihre Daten gelöscht werden.</translation>
    </message>
    <message>
        <source>%1 seems to manage volume %2. It cannot take Retain off, but may report errors until you set Retain in its configuration too.</source>
        <translation>%1 scheint Volume %2 zu verwalten. Es kann Retain nicht entfernen, meldet aber womöglich Fehler, bis Sie Retain auch in seiner Konfiguration setzen.</translation>
    </message>
    <message>
        <source>Unknot first installs the admission policy %1, which stays in the cluster. It keeps others from taking Retain off the volumes that Unknot has annotated.</source>
        <translation>Unknot installiert zuerst die Admission-Policy %1, die im Cluster bleibt. Sie hindert andere daran, Retain von Volumes mit Unknots Annotation zu entfernen.</translation>
    </message>
    <message>
        <source>The data on volume %1 could be erased. %2 seems to manage it and may undo Retain. Unknot cannot prevent that, because %3</source>
        <translation>Die Daten auf Volume %1 könnten gelöscht werden. %2 scheint es zu verwalten und könnte Retain zurücknehmen. Unknot kann das nicht verhindern: %3</translation>
    </message>
    <message>
        <source>The API server does not enforce the admission policy %1, so something could still take Retain off the volumes.</source>
        <translation>Der API-Server setzt die Admission-Policy %1 nicht durch, daher könnte etwas Retain wieder von den Volumes entfernen.</translation>
    </message>
    <message>
        <source>claim %1 will be deleted together with its owner, %2 %3</source>
        <translation>Claim %1 wird zusammen mit seinem Besitzer gelöscht, %2 %3</translation>
    </message>
    <message>
        <source>this fix deletes %1, which owns claims</source>
        <translation>diese Behebung löscht %1, das Claims besitzt</translation>
    </message>
    <message>
        <source>Keep the data (%1) when its claim is deleted</source>
        <translation>Die Daten (%1) behalten, wenn ihr Claim gelöscht wird</translation>
    </message>
    <message>
        <source>Volume %1 is reserved for claim %2 too, so the claim could bind to that volume instead</source>
        <translation>Auch Volume %1 ist für Claim %2 reserviert, der Claim könnte also stattdessen daran gebunden werden</translation>
    </message>
    <message>
        <source>First change the claim name in that volume&apos;s claimRef.</source>
        <translation>Ändern Sie zuerst den Claim-Namen im claimRef dieses Volumes.</translation>
    </message>
    <message>
        <source>The unbind annotation on volume %1 is malformed</source>
        <translation>Die Unbind-Annotation an Volume %1 ist fehlerhaft</translation>
    </message>
    <message>
        <source>The unbind annotation for claim %1 stays, because that unbind can still finish</source>
        <translation>Die Unbind-Annotation für Claim %1 bleibt, weil sich dieser Unbind noch abschließen lässt</translation>
    </message>
    <message>
        <source>Remove leftover unbind annotations</source>
        <translation>Übrig gebliebene Unbind-Annotationen entfernen</translation>
    </message>
    <message>
        <source>Volume %1 is annotated as freed by an unbind, and nothing removes that annotation automatically</source>
        <translation>Volume %1 ist per Annotation als von einem Unbind freigegeben vermerkt, und nichts entfernt diese Annotation von selbst</translation>
    </message>
    <message>
        <source>No leftover unbind annotations remain.</source>
        <translation>Es sind keine Unbind-Annotationen mehr übrig.</translation>
    </message>
    <message>
        <source>annotated</source>
        <translation>annotiert</translation>
    </message>
    <message>
        <source>Earlier unbinds in namespace %1 left annotations on volumes.</source>
        <translation>Frühere Unbinds im Namespace %1 haben Annotationen an Volumes hinterlassen.</translation>
    </message>
    <message>
        <source>Namespace %1 has no leftover unbind annotations.</source>
        <translation>Im Namespace %1 sind keine Unbind-Annotationen übrig.</translation>
    </message>
    <message numerus="yes">
        <source>Remove the annotations that unbinds in namespace %1 left on %n volume(s). No data is touched.</source>
        <translation>
            <numerusform>Die Annotationen entfernen, die Unbinds im Namespace %1 an %n Volume hinterlassen haben. Die Daten bleiben unberührt.</numerusform>
            <numerusform>Die Annotationen entfernen, die Unbinds im Namespace %1 an %n Volumes hinterlassen haben. Die Daten bleiben unberührt.</numerusform>
        </translation>
    </message>
    <message>
        <source>No data is changed. Only annotations that an earlier fix left behind are removed.</source>
        <translation>Keine Daten werden geändert. Entfernt werden nur Annotationen, die eine frühere Behebung hinterlassen hat.</translation>
    </message>
    <message>
        <source>Preview removing annotations that earlier unbinds left on volumes</source>
        <translation>Vorschau: Annotationen entfernen, die frühere Unbinds an Volumes hinterließen</translation>
    </message>
    <message>
        <source>Waiting until a disruption budget allows evicting %1</source>
        <translation>Warten, bis ein Disruption Budget die Eviction von %1 erlaubt</translation>
    </message>
    <message>
        <source>%1 was left alone, because something else had already replaced it, removed it or detached it from its controller.</source>
        <translation>Unknot hat %1 nicht angetastet, weil etwas anderes ihn schon ersetzt, entfernt oder von seinem Controller gelöst hatte.</translation>
    </message>
    <message>
        <source>Something took Retain off volume %1. Set Retain again at once, or its data will be destroyed.</source>
        <translation>Etwas hat Retain von Volume %1 entfernt. Setzen Sie es sofort wieder, sonst werden die Daten vernichtet.</translation>
    </message>
    <message>
        <source>the old claim %1 to be deleted</source>
        <translation>Löschung des alten Claims %1</translation>
    </message>
    <message>
        <source>remove the unbind annotations from volume %1</source>
        <translation>die Unbind-Annotationen von Volume %1 entfernen</translation>
    </message>
    <message>
        <source>%1 refers to %2, which does not exist. Unless that reference is optional, the replacement pod will not start.</source>
        <translation>%1 verweist auf %2, das nicht existiert. Ist dieser Verweis nicht optional, startet der neue Pod nicht.</translation>
    </message>
    <message>
        <source>Create an admission policy that refuses the deletion of %1</source>
        <translation>Eine Admission-Policy anlegen, die das Löschen von %1 verweigert</translation>
    </message>
    <message>
        <source>Delete the admission policy that protects the object</source>
        <translation>Die Admission-Policy löschen, die das Objekt schützt</translation>
    </message>
    <message>
        <source>Delete the binding of the protecting admission policy</source>
        <translation>Das Binding der schützenden Admission-Policy löschen</translation>
    </message>
    <message>
        <source>Remove the references to deleted owners from %1, so that the garbage collector does not delete it</source>
        <translation>Die Verweise auf gelöschte Besitzer aus %1 entfernen, damit der Garbage Collector es nicht löscht</translation>
    </message>
    <message>
        <source>Testing the protection</source>
        <translation>Schutz testen</translation>
    </message>
    <message>
        <source>No controller that Unknot knows of would replace %1</source>
        <translation>Unknot kennt keinen Controller, der %1 ersetzen würde</translation>
    </message>
    <message>
        <source>%1 could stay Terminating because of its finalizers (%2)</source>
        <translation>%1 könnte wegen seiner Finalizer (%2) Terminating bleiben</translation>
    </message>
    <message>
        <source>%1 is gone, or would not recreate %2</source>
        <translation>%1 ist weg oder würde %2 nicht neu anlegen</translation>
    </message>
    <message>
        <source>%1 will replace %2</source>
        <translation>%1 wird %2 ersetzen</translation>
    </message>
    <message>
        <source>No dry run could confirm that the API server would accept a new %1: %2.</source>
        <translation>Kein Probelauf konnte bestätigen, dass der API-Server einen neuen %1 zulassen würde: %2.</translation>
    </message>
    <message>
        <source>Create the claim again, once the old one is deleted</source>
        <translation>Den Claim neu anlegen, sobald der alte gelöscht ist</translation>
    </message>
    <message>
        <source>Claim %1 may be missing these annotations of the old claim, so set them again: %2. %3</source>
        <translation>Dem Claim %1 fehlen womöglich diese Annotationen des alten Claims. Setzen Sie sie erneut: %2. %3</translation>
    </message>
    <message>
        <source>a disruption budget to allow evicting %1</source>
        <translation>Erlaubnis eines Disruption Budgets zur Eviction von %1</translation>
    </message>
    <message>
        <source>The finalizer %1 belongs to Kubernetes itself</source>
        <translation>Der Finalizer %1 gehört Kubernetes selbst</translation>
    </message>
    <message>
        <source>The finalizer %1 may belong to a storage driver</source>
        <translation>Der Finalizer %1 gehört vielleicht einem Speichertreiber</translation>
    </message>
    <message>
        <source>If you remove it, a disk could stay attached or be left behind. Get the driver running instead.</source>
        <translation>Wenn Sie ihn entfernen, könnte eine Disk angehängt bleiben oder verwaist zurückbleiben. Bringen Sie stattdessen den Treiber zum Laufen.</translation>
    </message>
    <message>
        <source>The finalizer %1 belongs neither to Kubernetes itself nor to a storage driver that Unknot knows of</source>
        <translation>Der Finalizer %1 gehört weder Kubernetes noch einem Speichertreiber, den Unknot kennt</translation>
    </message>
    <message>
        <source>Without the finalizer, the machine could be turned off while they still use it. Find out what holds up the drain: %1</source>
        <translation>Ohne den Finalizer könnte die Maschine abgeschaltet werden, während sie noch genutzt wird. Finden Sie heraus, was den Drain aufhält: %1</translation>
    </message>
    <message>
        <source>Unknot cannot tell how long %1 has been Terminating</source>
        <translation>Unknot kann nicht feststellen, seit wann %1 Terminating ist</translation>
    </message>
    <message>
        <source>Remove the finalizer, and skip the clean-up that it waits for</source>
        <translation>Den Finalizer entfernen und das Aufräumen überspringen, auf das er wartet</translation>
    </message>
    <message>
        <source>%1 is gone.</source>
        <translation>%1 ist weg.</translation>
    </message>
    <message>
        <source>The finalizer %1 was removed from %2, which is still Terminating (other finalizers: %3).</source>
        <translation>Der Finalizer %1 wurde von %2 entfernt, das noch Terminating ist (andere Finalizer: %3).</translation>
    </message>
    <message>
        <source>A dump does not show whether node %1 is drained. That is checked on the live cluster</source>
        <translation>Ein Dump zeigt nicht, ob Node %1 geleert ist. Das wird am Live-Cluster geprüft</translation>
    </message>
    <message>
        <source>Remove the finalizer %1 from %2. If it is the last finalizer, the object is deleted, together with everything that it owns.</source>
        <translation>Den Finalizer %1 von %2 entfernen. Ist er der letzte, wird das Objekt gelöscht, samt allem, was ihm gehört.</translation>
    </message>
    <message>
        <source>The clean-up that the finalizer %1 waits for will never run. Whatever it would have removed is left behind, in the cluster or outside it.</source>
        <translation>Das Aufräumen, auf das der Finalizer %1 wartet, findet nie statt. Was dabei entfernt worden wäre, bleibt zurück, im Cluster oder außerhalb.</translation>
    </message>
    <message>
        <source>gets deleted</source>
        <translation>wird gelöscht</translation>
    </message>
    <message>
        <source>Remove the finalizer…</source>
        <translation>Finalizer entfernen…</translation>
    </message>
    <message>
        <source>The object goes, and so does what it owns. Unknot first sets Retain on the volumes that it sees at risk.</source>
        <translation>Das Objekt verschwindet, und mit ihm, was ihm gehört. Vorher setzt Unknot Retain auf den Volumes, die es gefährdet sieht.</translation>
    </message>
    <message>
        <source>Preview removing one finalizer, for when its controller is gone</source>
        <translation>Vorschau: einen Finalizer entfernen, wenn es seinen Controller nicht mehr gibt</translation>
    </message>
    <message>
        <source>The finalizer to remove.</source>
        <translation>Der Finalizer, der entfernt werden soll.</translation>
    </message>
    <message>
        <source>Keep new pods off the node where possible, and record the evacuation in an annotation</source>
        <translation>Neue Pods möglichst vom Node fernhalten und die Räumung in einer Annotation vermerken</translation>
    </message>
    <message>
        <source>The number of groups must be from 1 to 16, not &quot;%1&quot;.</source>
        <translation>Die Anzahl der Gruppen muss zwischen 1 und 16 liegen. Angegeben war „%1“.</translation>
    </message>
    <message>
        <source>Remove the evacuation&apos;s taint and annotation from the node</source>
        <translation>Taint und Annotation der Räumung vom Node entfernen</translation>
    </message>
    <message>
        <source>Abandon the evacuation. No data is touched: what has been moved stays where it is, and cordoned nodes stay cordoned.</source>
        <translation>Die Räumung aufgeben. Die Daten bleiben unberührt: Was umgezogen ist, bleibt, wo es ist, und gesperrte Nodes (Cordon) bleiben gesperrt.</translation>
    </message>
    <message>
        <source>The evacuation was abandoned.</source>
        <translation>Die Räumung wurde aufgegeben.</translation>
    </message>
    <message>
        <source>%1 blocks the evacuation</source>
        <translation>%1 blockiert die Räumung</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) {is|are} to be emptied: %1.</source>
        <translation>
            <numerusform>%n Node soll geräumt werden: %1.</numerusform>
            <numerusform>%n Nodes sollen geräumt werden: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only one pod of each workload is stopped at a time, and only while the others are Ready, its disruption budget allows it and its application does not object. Each pod is checked again when its turn comes, and gets its own audit record.</source>
        <translation>Von jedem Workload wird immer nur ein Pod angehalten, und nur solange die anderen Ready sind, sein Disruption Budget es erlaubt und seine Anwendung nichts einwendet. Jeder Pod wird neu geprüft, wenn er an der Reihe ist, und bekommt einen eigenen Audit-Eintrag.</translation>
    </message>
    <message>
        <source>The movers (the pods that copy the data) run the image %1.</source>
        <translation>Die Mover (die Pods, die die Daten kopieren) verwenden das Image %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) without a claim {is|are} evicted at the end.</source>
        <translation>
            <numerusform>%n Pod ohne Claim wird am Ende per Eviction entfernt.</numerusform>
            <numerusform>%n Pods ohne Claim werden am Ende per Eviction entfernt.</numerusform>
        </translation>
    </message>
    <message>
        <source>You can stop the evacuation at any time. To continue where it stopped, plan it again, on any computer.</source>
        <translation>Sie können die Räumung jederzeit anhalten. Um an derselben Stelle weiterzumachen, planen Sie sie erneut, auf einem beliebigen Rechner.</translation>
    </message>
    <message>
        <source>The data is copied to other nodes and verified, except for a member that is listed as rebuilt. No old disk is erased.</source>
        <translation>Die Daten werden auf andere Nodes kopiert und geprüft, außer bei einem Mitglied, das als neu aufgebaut aufgeführt ist. Keine alte Disk wird gelöscht.</translation>
    </message>
    <message>
        <source>Preview emptying nodes, and moving the data on their disks</source>
        <translation>Vorschau: Nodes räumen und die Daten ihrer Disks umziehen</translation>
    </message>
    <message>
        <source>How many groups (workloads) are moved at the same time (1).</source>
        <translation>Wie viele Gruppen (Workloads) gleichzeitig umziehen (1).</translation>
    </message>
    <message>
        <source>Start a pod with an empty disk, to rebuild from its replicas, where its application says that is safe.</source>
        <translation>Einen Pod mit leerer Disk starten und aus seinen Replikaten neu aufbauen, wenn seine Anwendung das für sicher erklärt.</translation>
    </message>
    <message>
        <source>Remove the evacuation&apos;s annotation from the node</source>
        <translation>Die Annotation der Evakuierung vom Node entfernen</translation>
    </message>
    <message>
        <source>The evacuation stopped, because %1 has not caught up: %2.</source>
        <translation>Die Räumung hat angehalten, weil %1 nicht aufgeholt hat: %2.</translation>
    </message>
    <message>
        <source>The evacuation is paused, and will not start on the next pod or claim. Plan it again to continue.</source>
        <translation>Die Räumung ist pausiert und beginnt nicht mit dem nächsten Pod oder Claim. Planen Sie sie erneut, um weiterzumachen.</translation>
    </message>
    <message>
        <source>this obstacle to clear: %1</source>
        <translation>Wegfall dieses Hindernisses: %1</translation>
    </message>
    <message>
        <source>Volume %1 of claim %2 is not tied to one node, so its data may be on one of these nodes</source>
        <translation>Volume %1 von Claim %2 ist nicht an einen Node gebunden, also können seine Daten auf einem dieser Nodes liegen</translation>
    </message>
    <message>
        <source>%1 would not be able to start again: %2</source>
        <translation>%1 könnte nicht wieder starten: %2</translation>
    </message>
    <message>
        <source>Not all %1 could be checked: %2</source>
        <translation>Nicht alle %1 ließen sich prüfen: %2</translation>
    </message>
    <message>
        <source>Unknot did not check for files that a pod wrote directly to a node with hostPath.</source>
        <translation>Unknot hat nicht nach Dateien gesucht, die ein Pod mit hostPath direkt auf einen Node geschrieben hat.</translation>
    </message>
    <message>
        <source>These old disks are kept for now, and are lost when you terminate the nodes: %1.</source>
        <translation>Diese alten Disks bleiben vorerst erhalten und gehen verloren, wenn Sie die Nodes abschalten: %1.</translation>
    </message>
    <message>
        <source>Complete or undo its interrupted move</source>
        <translation>Seinen unterbrochenen Umzug abschließen oder zurücknehmen</translation>
    </message>
    <message>
        <source>It is not running now</source>
        <translation>Er läuft gerade nicht</translation>
    </message>
    <message>
        <source>One restart, plus a short final copy</source>
        <translation>Ein Neustart und eine kurze letzte Kopie</translation>
    </message>
    <message>
        <source>As long as the whole copy takes, about %1</source>
        <translation>Solange die ganze Kopie dauert, etwa %1</translation>
    </message>
    <message>
        <source>As long as the whole copy takes</source>
        <translation>Solange die ganze Kopie dauert</translation>
    </message>
    <message>
        <source>One restart</source>
        <translation>Ein Neustart</translation>
    </message>
    <message>
        <source>No controller would replace %1. If you no longer need the pod, delete it yourself.</source>
        <translation>Kein Controller würde %1 ersetzen. Wenn Sie den Pod nicht mehr brauchen, löschen Sie ihn selbst.</translation>
    </message>
    <message>
        <source>The pod restarts. Unknot deletes no claim, but the pod loses its emptyDir and ephemeral volumes.</source>
        <translation>Der Pod startet neu. Unknot löscht keinen Claim, aber der Pod verliert seine emptyDir- und ephemeren Volumes.</translation>
    </message>
    <message>
        <source>Preview evicting one pod once the other pods of its workload are Ready</source>
        <translation>Vorschau: einen Pod per Eviction entfernen, sobald die anderen Pods seines Workloads Ready sind</translation>
    </message>
    <message>
        <source>The kubelet of node %1 still reports its status, so its pods can still write to their disks</source>
        <translation>Das Kubelet von Node %1 meldet sich noch, seine Pods können also noch auf ihre Disks schreiben</translation>
    </message>
    <message>
        <source>Repair the node, or turn the machine off. Once its status is Unknown, you can fence it, which tells Kubernetes that the machine is off.</source>
        <translation>Reparieren Sie den Node, oder schalten Sie die Maschine aus. Sobald sein Status Unknown ist, können Sie ihn abriegeln, also Kubernetes mitteilen, dass die Maschine aus ist.</translation>
    </message>
    <message>
        <source>Unknot cannot tell when node %1 stopped answering</source>
        <translation>Unknot kann nicht feststellen, seit wann Node %1 nicht antwortet</translation>
    </message>
    <message>
        <source>Node %1 has been silent for only %2</source>
        <translation>Node %1 antwortet erst seit %2 nicht</translation>
    </message>
    <message>
        <source>Its kubelet has no Lease (heartbeat)</source>
        <translation>Sein Kubelet hat keine Lease (Heartbeat)</translation>
    </message>
    <message>
        <source>Its kubelet has not renewed its Lease (heartbeat) since then</source>
        <translation>Sein Kubelet hat seine Lease (Heartbeat) seitdem nicht erneuert</translation>
    </message>
    <message>
        <source>The kubelet of node %1 renewed its Lease (heartbeat) at %2</source>
        <translation>Das Kubelet von Node %1 hat seine Lease (Heartbeat) um %2 erneuert</translation>
    </message>
    <message>
        <source>The machine may still be running. Wait, and plan again.</source>
        <translation>Die Maschine läuft vielleicht noch. Warten Sie, und planen Sie erneut.</translation>
    </message>
    <message>
        <source>More than half of the nodes do not answer. That points to a network fault, with the machines still running.</source>
        <translation>Mehr als die Hälfte der Nodes antwortet nicht. Das deutet auf eine Netzwerkstörung hin, bei der die Maschinen noch laufen.</translation>
    </message>
    <message>
        <source>Unknot cannot tell whether this cluster supports the out-of-service taint: %1</source>
        <translation>Unknot kann nicht feststellen, ob dieser Cluster den Taint out-of-service unterstützt: %1</translation>
    </message>
    <message>
        <source>Kubernetes %1 supports the out-of-service taint</source>
        <translation>Kubernetes %1 unterstützt den Taint out-of-service</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) {was|were} removed from it.</source>
        <translation>
            <numerusform>%n Pod wurde von ihm entfernt.</numerusform>
            <numerusform>%n Pods wurden von ihm entfernt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Check that their replacements start.</source>
        <translation>Prüfen Sie, ob die Ersatz-Pods starten.</translation>
    </message>
    <message numerus="yes">
        <source>%n {replacement is|replacements are} not Ready yet: %1.</source>
        <translation>
            <numerusform>%n Ersatz-Pod ist noch nicht Ready: %1.</numerusform>
            <numerusform>%n Ersatz-Pods sind noch nicht Ready: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Data may be corrupted: node %1 answers again. If it was never off, its disks may have had two writers at once. Check their data, then unfence the node.</source>
        <translation>Daten können beschädigt sein: Node %1 antwortet wieder. Falls er nie aus war, hatten seine Disks womöglich zwei Schreiber zugleich. Prüfen Sie deren Daten, und heben Sie dann die Abriegelung auf.</translation>
    </message>
    <message>
        <source>These pods tolerate the out-of-service taint, and have not moved: %1.</source>
        <translation>Diese Pods tolerieren den Taint out-of-service und sind nicht umgezogen: %1.</translation>
    </message>
    <message>
        <source>Node %1 is fenced. %2 A pod whose disk exists only on that node cannot start until the node is back, or until you replace its disk with an empty one.</source>
        <translation>Node %1 ist abgeriegelt. %2 Ein Pod, dessen Disk nur auf diesem Node liegt, kann erst starten, wenn der Node zurück ist oder Sie die Disk durch eine leere ersetzen.</translation>
    </message>
    <message>
        <source>These pods tolerate the out-of-service taint, and will not move: %1.</source>
        <translation>Diese Pods tolerieren den Taint out-of-service und ziehen nicht um: %1.</translation>
    </message>
    <message>
        <source>These pods are removed only when their toleration expires, and the fix does not wait for that: %1.</source>
        <translation>Diese Pods werden erst entfernt, wenn ihre Toleration abläuft, und die Behebung wartet nicht darauf: %1.</translation>
    </message>
    <message>
        <source>These pods have no controller, so nothing replaces them: %1.</source>
        <translation>Diese Pods haben keinen Controller, nichts ersetzt sie also: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Fence node %1, which tells Kubernetes that the machine is off. Kubernetes then removes %n pod(s) from it without waiting for the kubelet, and detaches {its|their} volumes.</source>
        <translation>
            <numerusform>Node %1 abriegeln, also Kubernetes mitteilen, dass die Maschine aus ist. Kubernetes entfernt dann %n Pod, ohne auf das Kubelet zu warten, und hängt dessen Volumes ab.</numerusform>
            <numerusform>Node %1 abriegeln, also Kubernetes mitteilen, dass die Maschine aus ist. Kubernetes entfernt dann %n Pods, ohne auf das Kubelet zu warten, und hängt deren Volumes ab.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fence node %1, which tells Kubernetes that the machine is off. It has no pod to remove, but Kubernetes then detaches the volumes that are still attached to it.</source>
        <translation>Node %1 abriegeln, also Kubernetes mitteilen, dass die Maschine aus ist. Er hat keinen Pod, der entfernt würde, aber Kubernetes hängt dann die Volumes ab, die noch an ihm hängen.</translation>
    </message>
    <message>
        <source>A dump does not show the Kubernetes version. Whether it supports the out-of-service taint is checked on the live cluster.</source>
        <translation>Ein Dump nennt die Kubernetes-Version nicht. Ob sie den Taint out-of-service unterstützt, wird am Live-Cluster geprüft.</translation>
    </message>
    <message>
        <source>If %1 is still running, its disks get two writers at once, which corrupts their data. Kubernetes cannot tell whether the machine is off, so check with your cloud provider or at the machine&apos;s console.</source>
        <translation>Falls %1 noch läuft, schreiben zwei Nodes gleichzeitig auf seine Disks, und das beschädigt die Daten. Kubernetes kann nicht feststellen, ob die Maschine aus ist. Prüfen Sie es bei Ihrem Cloud-Anbieter oder an der Konsole der Maschine.</translation>
    </message>
    <message>
        <source>Fence the node…</source>
        <translation>Node abriegeln…</translation>
    </message>
    <message>
        <source>No disk is erased. But if the machine still runs, a disk can get two writers, which corrupts its data.</source>
        <translation>Keine Disk wird gelöscht. Läuft die Maschine aber noch, kann eine Disk zwei Schreiber bekommen, und das beschädigt ihre Daten.</translation>
    </message>
    <message>
        <source>Request %1, and keep the data</source>
        <translation>%1 anfordern und die Daten behalten</translation>
    </message>
    <message>
        <source>%1 is more than ten times the current size of claim %3 (%2), and a volume can never be made smaller again.</source>
        <translation>%1 ist mehr als das Zehnfache der jetzigen Größe von Claim %3 (%2), und ein Volume lässt sich nie wieder verkleinern.</translation>
    </message>
    <message>
        <source>Another run of Unknot deleted %1 in order to recreate it, and has not finished.</source>
        <translation>Ein anderer Lauf von Unknot hat %1 gelöscht, um es neu anzulegen, und ist nicht abgeschlossen.</translation>
    </message>
    <message>
        <source>The requested size for %1 is %2.</source>
        <translation>Die gewünschte Größe für %1 ist %2.</translation>
    </message>
    <message>
        <source>%1 is recreated with %2 in its claim template, and adopts its running pods.</source>
        <translation>%1 wird mit %2 in seiner Claim-Vorlage neu angelegt und übernimmt seine laufenden Pods.</translation>
    </message>
    <message numerus="yes">
        <source>The driver grows a file system only when its pod starts, so Unknot restarts %n {pod|pods, one at a time}.</source>
        <translation>
            <numerusform>Der Treiber vergrößert ein Dateisystem nur beim Start seines Pods. Deshalb startet Unknot %n Pod neu.</numerusform>
            <numerusform>Der Treiber vergrößert ein Dateisystem nur beim Start seines Pods. Deshalb startet Unknot %n Pods nacheinander neu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Raise the size where the operator reads it: %1.</source>
        <translation>Erhöhen Sie die Größe dort, wo der Operator sie liest: %1.</translation>
    </message>
    <message>
        <source>Claim %1 has no StorageClass, or its class does not exist, so the API server will not let it grow</source>
        <translation>Claim %1 hat keine StorageClass, oder sie existiert nicht, daher lässt der API-Server ihn nicht wachsen</translation>
    </message>
    <message>
        <source>If the driver %1 can expand volumes, allow expansion in the StorageClass: %2</source>
        <translation>Wenn der Treiber %1 Volumes vergrößern kann, erlauben Sie das in der StorageClass: %2</translation>
    </message>
    <message>
        <source>A requested size can be lowered only after the driver has rejected it as infeasible.</source>
        <translation>Die angeforderte Größe lässt sich erst senken, wenn der Treiber sie endgültig abgelehnt hat.</translation>
    </message>
    <message>
        <source>The namespace already has more StatefulSets than ResourceQuota %1 allows, so the recreated one would be refused</source>
        <translation>Der Namespace hat schon mehr StatefulSets, als ResourceQuota %1 erlaubt, daher würde das neu angelegte abgelehnt</translation>
    </message>
    <message>
        <source>has a change that its controller has not processed yet</source>
        <translation>hat eine Änderung, die sein Controller noch nicht verarbeitet hat</translation>
    </message>
    <message>
        <source>All pods of %1 run its current revision, so recreating the StatefulSet restarts none of them</source>
        <translation>Alle Pods von %1 laufen mit dessen aktueller Revision, daher startet keiner neu, wenn das StatefulSet neu angelegt wird</translation>
    </message>
    <message>
        <source>Grow the claims of %1 to %2…</source>
        <translation>Claims von %1 auf %2 vergrößern…</translation>
    </message>
    <message>
        <source>Grow %1 to %2…</source>
        <translation>%1 auf %2 vergrößern…</translation>
    </message>
    <message>
        <source>Grow only %1 to %2…</source>
        <translation>Nur %1 auf %2 vergrößern…</translation>
    </message>
    <message>
        <source>The data stays on its disks, which get larger. They cannot be made smaller again.</source>
        <translation>Die Daten bleiben auf ihren Disks, die größer werden. Verkleinern lassen sie sich danach nicht mehr.</translation>
    </message>
    <message>
        <source>Save the manifest of %1, so that the fix can be finished if it is interrupted</source>
        <translation>Das Manifest von %1 sichern, damit sich die Behebung nach einer Unterbrechung abschließen lässt</translation>
    </message>
    <message>
        <source>Recreate the StatefulSet from the saved manifest, with the new size</source>
        <translation>Das StatefulSet aus dem gesicherten Manifest mit der neuen Größe neu anlegen</translation>
    </message>
    <message>
        <source>Another run that grows the claims of %1 to %2 has not finished. Finish it with that size first.</source>
        <translation>Ein anderer Lauf, der die Claims von %1 auf %2 vergrößert, ist nicht abgeschlossen. Schließen Sie ihn zuerst mit dieser Größe ab.</translation>
    </message>
    <message>
        <source>%1 stays as it is, because a dry run of recreating it failed: %2. The server&apos;s full message is not shown, because it could quote a secret. To read it, pass the StatefulSet&apos;s manifest to: %3</source>
        <translation>%1 bleibt, wie es ist, weil der Probelauf zum Neuanlegen fehlschlug: %2. Die vollständige Meldung des Servers wird nicht gezeigt, weil sie vertrauliche Werte enthalten könnte. Um sie zu lesen, übergeben Sie das Manifest des StatefulSets an: %3</translation>
    </message>
    <message>
        <source>%1 stays as it is. If it were recreated, admission control would change its pod template, and that would restart every pod.</source>
        <translation>%1 bleibt unverändert. Beim Neuanlegen würde die Admission Control seine Pod-Vorlage ändern, und dadurch würde jeder Pod neu starten.</translation>
    </message>
    <message>
        <source>the old StatefulSet is still there</source>
        <translation>das alte StatefulSet ist noch da</translation>
    </message>
    <message>
        <source>%1 may have been left behind (%2). %3</source>
        <translation>%1 ist möglicherweise zurückgeblieben (%2). %3</translation>
    </message>
    <message>
        <source>The claims have their new size, but something else recreated %1 with the old size. Change the size in the source that it is deployed from, and grow it again.</source>
        <translation>Die Claims haben ihre neue Größe, aber etwas anderes hat %1 mit der alten Größe neu angelegt. Ändern Sie die Größe in der Quelle, aus der es ausgerollt wird, und vergrößern Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 to adopt its pods</source>
        <translation>Übernahme der Pods durch %1</translation>
    </message>
    <message>
        <source>%1 has adopted its pods, and any new replica gets a claim of %2.</source>
        <translation>%1 hat seine Pods übernommen, und jedes neue Replikat bekommt einen Claim mit %2.</translation>
    </message>
    <message>
        <source>The fix stopped, because it would have to wait for %1.</source>
        <translation>Die Behebung hat angehalten, weil sie hierauf warten müsste: %1.</translation>
    </message>
    <message>
        <source>The data is not touched, but the driver refuses the size %1 for claim %2: %3. On Kubernetes 1.32 or later, you can try again with a smaller size.</source>
        <translation>Die Daten sind unberührt, aber der Treiber lehnt %1 für Claim %2 ab: %3. Ab Kubernetes 1.32 können Sie die Vergrößerung mit einem kleineren Wert wiederholen.</translation>
    </message>
    <message>
        <source>The file system of %1 has not grown yet, because the driver does that only when the pod restarts. Plan again, and Unknot offers those restarts.</source>
        <translation>Das Dateisystem von %1 ist noch nicht gewachsen, weil der Treiber es nur bei einem Neustart des Pods vergrößert. Planen Sie erneut, dann bietet Unknot diese Neustarts an.</translation>
    </message>
    <message>
        <source>%1 is not Ready yet. After a crash, the kubelet waits up to five minutes before it restarts the container. Deleting the pod skips that delay</source>
        <translation>%1 ist noch nicht Ready. Nach einem Absturz wartet das Kubelet bis zu fünf Minuten, bevor es den Container neu startet. Wenn Sie den Pod löschen, entfällt diese Wartezeit</translation>
    </message>
    <message>
        <source>Unknot cannot tell whether the quotas allow the new pods: %1.</source>
        <translation>Unknot kann nicht feststellen, ob die Quotas die neuen Pods zulassen: %1.</translation>
    </message>
    <message>
        <source>Unknot could not confirm that the account %1 may use the SecurityContextConstraints %2, so the pods were not restarted. Grant them to that account, and plan again.</source>
        <translation>Unknot konnte nicht bestätigen, dass der Account %1 die SecurityContextConstraints %2 nutzen darf, daher wurden die Pods nicht neu gestartet. Gewähren Sie sie diesem Account, und planen Sie neu.</translation>
    </message>
    <message>
        <source>Switch the account without restarting pods yet, check that no operator undoes it, then restore the update strategy</source>
        <translation>Den Account wechseln, ohne schon Pods neu zu starten, prüfen, dass kein Operator das zurücksetzt, dann die Update-Strategie wiederherstellen</translation>
    </message>
    <message>
        <source>Restarts per choice</source>
        <translation>Neustarts je nach Wahl</translation>
    </message>
    <message>
        <source>The StorageNodeSets of namespace %1 share one ServiceAccount, which is deleted together with the set that owns it.</source>
        <translation>Die StorageNodeSets im Namespace %1 teilen einen ServiceAccount, der mit dem Set gelöscht wird, dem er gehört.</translation>
    </message>
    <message>
        <source>No set keeps the present account (%1), because no set is its controlling owner.</source>
        <translation>Kein Set behält den bisherigen Account (%1), weil keines sein steuernder Besitzer ist.</translation>
    </message>
    <message>
        <source>Fewer pods restart if you choose %1 to keep the present account.</source>
        <translation>Weniger Pods starten neu, wenn %1 den bisherigen Account behält.</translation>
    </message>
    <message>
        <source>Namespace %1 has no StorageNodeSet %2 that could keep the shared account.</source>
        <translation>Namespace %1 hat kein StorageNodeSet %2, das den geteilten Account behalten könnte.</translation>
    </message>
    <message>
        <source>The shared account does not exist, so no set can keep it.</source>
        <translation>Der geteilte Account existiert nicht, daher kann kein Set ihn behalten.</translation>
    </message>
    <message>
        <source>%1 owns the shared account, so it keeps that account</source>
        <translation>%1 besitzt den geteilten Account und behält ihn daher</translation>
    </message>
    <message>
        <source>You chose %1 to keep the shared account</source>
        <translation>Sie haben gewählt, dass %1 den geteilten Account behält</translation>
    </message>
    <message>
        <source>Nothing else uses the names that the account and binding of %1 need</source>
        <translation>Die Namen für Account und Binding von %1 sind nicht anderweitig belegt</translation>
    </message>
    <message>
        <source>The account name for %1 would be longer than 253 characters.</source>
        <translation>Der Account-Name für %1 wäre länger als 253 Zeichen.</translation>
    </message>
    <message>
        <source>%1 already exists without an owner. It is used as it is, and will not be deleted together with its StorageNodeSet.</source>
        <translation>%1 existiert bereits ohne Besitzer. Das Objekt wird unverändert genutzt und nicht zusammen mit seinem StorageNodeSet gelöscht.</translation>
    </message>
    <message>
        <source>%1 still depends on the old account until these pods have been replaced: %2.</source>
        <translation>%1 hängt noch vom alten Account ab, bis diese Pods ersetzt sind: %2.</translation>
    </message>
    <message>
        <source>Unknot would not be able to restore the update strategy of %1: check its annotation %2.</source>
        <translation>Unknot könnte die Update-Strategie von %1 nicht wiederherstellen: Prüfen Sie die Annotation %2.</translation>
    </message>
    <message>
        <source>The pods run under the SecurityContextConstraints %1. Grant them to the account %2 first, or the migration stops before it switches the account.</source>
        <translation>Die Pods laufen unter den SecurityContextConstraints %1. Gewähren Sie diese zuerst dem Account %2, sonst hält die Migration vor dem Wechsel des Accounts an.</translation>
    </message>
    <message>
        <source>You may not create pods, so Unknot cannot test whether a pod with a new account is accepted. If admission control refuses it, a node is without its pod until you fix that.</source>
        <translation>Sie dürfen keine Pods erstellen, daher kann Unknot nicht testen, ob ein Pod mit einem neuen Account zugelassen wird. Lehnt die Admission Control ihn ab, fehlt einem Node sein Pod, bis Sie das beheben.</translation>
    </message>
    <message>
        <source>%1 has no owner, so deleting a set does not delete it. If you choose a set to keep it, that set becomes its owner, and deleting that set would delete the account too.</source>
        <translation>%1 hat keinen Besitzer und wird daher mit keinem Set gelöscht. Wählen Sie ein Set, das den Account behält, wird es sein Besitzer, und mit diesem Set würde auch der Account gelöscht.</translation>
    </message>
    <message>
        <source>%1 has no owner, so deleting a set does not delete it. This migration is not needed.</source>
        <translation>%1 hat keinen Besitzer und wird daher mit keinem Set gelöscht. Diese Migration ist nicht nötig.</translation>
    </message>
    <message>
        <source>Pods still run with tokens of the deleted account %1, and get 401 Unauthorized. Afterwards, run: unknotctl plan restart</source>
        <translation>Pods laufen noch mit Tokens des gelöschten Accounts %1 und bekommen 401 Unauthorized. Führen Sie danach aus: unknotctl plan restart</translation>
    </message>
    <message>
        <source>Migrate the accounts…</source>
        <translation>Accounts migrieren…</translation>
    </message>
    <message>
        <source>No claim or volume is deleted. Storage pods that change their account are restarted.</source>
        <translation>Kein Claim und kein Volume wird gelöscht. Storage-Pods, deren Account wechselt, werden neu gestartet.</translation>
    </message>
    <message>
        <source>First make this set the owner of the shared account.</source>
        <translation>Zuerst dieses Set zum Besitzer des geteilten Accounts machen.</translation>
    </message>
    <message>
        <source>%1 updates its pods only when they are deleted (OnDelete). Delete its pods yourself, one at a time.</source>
        <translation>%1 aktualisiert Pods nur beim Löschen. Löschen Sie die Pods selbst, einen nach dem anderen.</translation>
    </message>
    <message>
        <source>The restarts have begun: %1 has the new account, and its original update strategy is back.</source>
        <translation>Die Neustarts haben begonnen: %1 hat den neuen Account und wieder seine ursprüngliche Update-Strategie.</translation>
    </message>
    <message>
        <source>The account %1 may not %2, so the pods were not restarted.</source>
        <translation>Dem Account %1 fehlt die Berechtigung für „%2“, daher wurden die Pods nicht neu gestartet.</translation>
    </message>
    <message>
        <source>The account %1 changed its owner, so it may belong to another set now. Plan again.</source>
        <translation>Der Besitzer des Accounts %1 hat gewechselt, er gehört nun womöglich einem anderen Set. Planen Sie neu.</translation>
    </message>
    <message>
        <source>Watching for %1 to see whether an operator writes the old account back</source>
        <translation>Es wird %1 lang beobachtet, ob ein Operator den alten Account wieder einträgt</translation>
    </message>
    <message>
        <source>Unknot only removes objects that it created</source>
        <translation>Unknot entfernt nur Objekte, die es selbst angelegt hat</translation>
    </message>
    <message>
        <source>delete %1, which this run created</source>
        <translation>%1 löschen, das dieser Lauf angelegt hat</translation>
    </message>
    <message>
        <source>The change to %1 was not undone: %2.</source>
        <translation>Die Änderung an %1 wurde nicht zurückgenommen: %2.</translation>
    </message>
    <message>
        <source>Not all %1 could be read (%2). The migrated pods lose any permissions that the unread ones grant to %3.</source>
        <translation>Nicht alle %1 konnten gelesen werden (%2). Die umgestellten Pods verlieren alle Rechte, die %3 aus den ungelesenen erhält.</translation>
    </message>
    <message>
        <source>%1 also grants permissions to %2. The migrated pods lose those permissions.</source>
        <translation>Auch %1 gewährt %2 Rechte. Die umgestellten Pods verlieren diese Rechte.</translation>
    </message>
    <message>
        <source>%1 has a cloud identity (%2). The migrated pods lose it.</source>
        <translation>%1 hat eine Cloud-Identität (%2). Die umgestellten Pods verlieren sie.</translation>
    </message>
    <message>
        <source>The pods of %1 use Secret %2, which is listed neither in their template nor in the account %3. If they need it to pull their image, add it to the template&apos;s imagePullSecrets first.</source>
        <translation>Die Pods von %1 verwenden das Secret %2, das weder in ihrer Vorlage noch im Account %3 steht. Falls sie es zum Laden ihres Images brauchen, tragen Sie es zuerst in die imagePullSecrets der Vorlage ein.</translation>
    </message>
    <message>
        <source>%1 has automountServiceAccountToken off. The migrated pods get no token, unless their template asks for one.</source>
        <translation>Bei %1 ist automountServiceAccountToken ausgeschaltet. Die umgestellten Pods erhalten kein Token, außer ihre Vorlage verlangt eines.</translation>
    </message>
    <message>
        <source>%1 The operator itself gives each set an account, so it will not undo the migration.</source>
        <translation>%1 Der Operator gibt selbst jedem Set einen Account und macht die Migration daher nicht rückgängig.</translation>
    </message>
    <message>
        <source>%1 The releases of that operator that Unknot knows undo the migration: they write the shared account back within 30 seconds. Unknot then stops before any pod restarts.</source>
        <translation>%1 Die Versionen dieses Operators, die Unknot kennt, machen die Migration rückgängig: Sie tragen den gemeinsamen Account binnen 30 Sekunden wieder ein. Unknot hält dann an, bevor ein Pod neu startet.</translation>
    </message>
    <message>
        <source>%1 As soon as that operator runs, in any release, it writes the shared account back, and the pods restart again.</source>
        <translation>%1 Sobald dieser Operator läuft, gleich in welcher Version, schreibt er den geteilten Account zurück, und die Pods starten erneut.</translation>
    </message>
    <message>
        <source>Unknot cannot tell whether other pods need %1: %2.</source>
        <translation>Unknot kann nicht feststellen, ob andere Pods %1 brauchen: %2.</translation>
    </message>
    <message>
        <source>These workloads belong to no set, and still need the account %1: %2. That account is deleted together with the set that owns it, so protect it.</source>
        <translation>Diese Workloads gehören zu keinem Set und brauchen noch den Account %1: %2. Er wird zusammen mit dem Set gelöscht, dem er gehört. Schützen Sie ihn deshalb.</translation>
    </message>
    <message>
        <source>%1 keeps running during the copy. It is down only while it restarts and the last changes are copied. Unknot measures that final copy first, and asks you again if it would take longer than %2.</source>
        <translation>%1 läuft während der Kopie weiter. Er fällt nur aus, während er neu startet und die letzten Änderungen kopiert werden. Unknot misst diese letzte Kopie vorher und fragt Sie erneut, wenn sie länger als %2 dauern würde.</translation>
    </message>
    <message>
        <source>The amount of data is unknown.</source>
        <translation>Die Datenmenge ist unbekannt.</translation>
    </message>
    <message>
        <source>%1 is down for the whole copy, because this move does not mount its disk while the pod is using it. %2</source>
        <translation>%1 fällt während der ganzen Kopie aus, weil dieser Umzug seine Disk nicht einhängt, solange der Pod sie nutzt. %2</translation>
    </message>
    <message>
        <source>Until the old claim is deleted, cancelling leaves everything as it was. If Unknot crashes or is killed before then, the pod comes back on its old disk by itself.</source>
        <translation>Bis der alte Claim gelöscht ist, lässt ein Abbruch alles, wie es war. Stürzt Unknot vorher ab oder wird es beendet, kommt der Pod von selbst auf seiner alten Disk zurück.</translation>
    </message>
    <message>
        <source>Until the old claim is deleted, cancelling leaves everything as it was.</source>
        <translation>Bis der alte Claim gelöscht ist, lässt ein Abbruch alles, wie es war.</translation>
    </message>
    <message>
        <source>The movers (the pods that copy the data) run the image %1 as the pod&apos;s user, %2.</source>
        <translation>Die Mover (die Pods, die die Daten kopieren) verwenden das Image %1 und laufen als Benutzer des Pods, %2.</translation>
    </message>
    <message>
        <source>The movers (the pods that copy the data) run the image %1 as root, to keep each file&apos;s owner.</source>
        <translation>Die Mover (die Pods, die die Daten kopieren) verwenden das Image %1 und laufen als root, damit jede Datei ihren Besitzer behält.</translation>
    </message>
    <message>
        <source>The new disk of claim %1 is provisioned by StorageClass %2, but its volume will show the class of the StatefulSet&apos;s claim template. Otherwise the recreated claim might not bind to it, and the pod would start empty.</source>
        <translation>Die neue Disk von Claim %1 wird von StorageClass %2 angelegt, ihr Volume zeigt aber die Klasse aus der Claim-Vorlage des StatefulSets. Sonst würde der neu angelegte Claim womöglich nicht daran gebunden, und der Pod startete leer.</translation>
    </message>
    <message>
        <source>The claim that its StatefulSet creates would not bind to volume %1: %2</source>
        <translation>Der Claim, den sein StatefulSet anlegt, würde Volume %1 nicht binden: %2</translation>
    </message>
    <message>
        <source>%1 would not be able to start on the copy of its disk: %2</source>
        <translation>%1 könnte auf der Kopie seiner Disk nicht starten: %2</translation>
    </message>
    <message>
        <source>Volume %2 has the current data of claim %1, because no workload is known to have used the copy</source>
        <translation>Volume %2 hat die aktuellen Daten von Claim %1, denn soweit bekannt, hat kein Workload die Kopie genutzt</translation>
    </message>
    <message>
        <source>Claim %1 has been switched to the copy of its disk</source>
        <translation>Claim %1 wurde auf die Kopie seiner Disk umgestellt</translation>
    </message>
    <message>
        <source>The latest writes may be missing from the copy that claim %1 now uses. The move was interrupted before it had checked that no pod wrote to the old disk after the last copy. If one did, those writes are only on the old volume %2, which is kept.</source>
        <translation>In der Kopie, die Claim %1 jetzt nutzt, können die letzten Änderungen fehlen. Der Umzug wurde unterbrochen, bevor geprüft war, dass nach der letzten Kopie kein Pod auf die alte Disk schrieb. Falls doch, liegen diese Daten nur auf dem alten Volume %2, das erhalten bleibt.</translation>
    </message>
    <message>
        <source>A move of %1 was interrupted.</source>
        <translation>Ein Umzug von %1 wurde unterbrochen.</translation>
    </message>
    <message>
        <source>Undo the move. The data of %1 stays on its old disk.</source>
        <translation>Den Umzug zurücknehmen. Die Daten von %1 bleiben auf der alten Disk.</translation>
    </message>
    <message>
        <source>Any remaining mover (a pod that copies the data) is stopped.</source>
        <translation>Übrig gebliebene Mover (die Pods, die die Daten kopieren) werden beendet.</translation>
    </message>
    <message>
        <source>No volume has Unknot&apos;s annotation for that move, so nothing is left to finish.</source>
        <translation>Kein Volume trägt Unknots Annotation für diesen Umzug, also bleibt nichts abzuschließen.</translation>
    </message>
    <message>
        <source>Start a mover pod on node %1, which receives the data</source>
        <translation>Auf Node %1 einen Mover-Pod starten, der die Daten empfängt</translation>
    </message>
    <message>
        <source>Start a mover pod on node %1, which reads the data and cannot write to it</source>
        <translation>Auf Node %1 einen Mover-Pod starten, der die Daten liest und sie nicht ändern kann</translation>
    </message>
    <message>
        <source>Start a helper pod on node %1, which keeps the replacement pod from starting on the old disk</source>
        <translation>Auf Node %1 einen Hilfs-Pod starten, der verhindert, dass der neue Pod auf der alten Disk startet</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid image name.</source>
        <translation>„%1“ ist kein gültiger Image-Name.</translation>
    </message>
    <message>
        <source>The movers lack permission to read every file, or to set each file&apos;s owner. %1</source>
        <translation>Den Movern fehlt die Berechtigung, jede Datei zu lesen oder den Besitzer jeder Datei zu setzen. %1</translation>
    </message>
    <message>
        <source>The mover %1 has stopped: it was killed, or it did not hear from Unknot for too long.</source>
        <translation>Der Mover %1 läuft nicht mehr: Er wurde abgebrochen oder hatte zu lange keinen Kontakt zu Unknot.</translation>
    </message>
    <message>
        <source>The cluster refuses to create the pod of the mover %1: %2</source>
        <translation>Der Cluster lehnt es ab, den Pod des Movers %1 anzulegen: %2</translation>
    </message>
    <message>
        <source>The mover %1 stopped before it had started copying. Its node may have no room for it.</source>
        <translation>Der Mover %1 wurde beendet, bevor er zu kopieren begann. Vielleicht hat sein Node keinen Platz für ihn.</translation>
    </message>
    <message>
        <source>Label the claim, so that all old claims of this move can later be deleted in one request</source>
        <translation>Dem Claim ein Label geben, damit sich später alle alten Claims dieses Umzugs mit einer Anfrage löschen lassen</translation>
    </message>
    <message>
        <source>Delete the old claim, once the copy is verified and reserved for a new claim of the same name</source>
        <translation>Den alten Claim löschen, sobald die Kopie geprüft und für einen neuen Claim desselben Namens reserviert ist</translation>
    </message>
    <message>
        <source>Evict the pod, once its workload can do without it and its disruption budget allows it</source>
        <translation>Den Pod per Eviction entfernen, sobald sein Workload ohne ihn auskommt und sein Disruption Budget es erlaubt</translation>
    </message>
    <message>
        <source>The pod would stay down after the move.</source>
        <translation>Der Pod würde nach dem Umzug nicht wieder starten.</translation>
    </message>
    <message>
        <source>Move %1 to a disk of %2…</source>
        <translation>%1 auf eine Disk mit %2 umziehen…</translation>
    </message>
    <message>
        <source>Move %1 with its data…</source>
        <translation>%1 mit seinen Daten umziehen…</translation>
    </message>
    <message>
        <source>The container image that copies the data. By default, the one set for this context.</source>
        <translation>Das Container-Image, das die Daten kopiert. Standard ist das für diesen Kontext eingestellte.</translation>
    </message>
    <message>
        <source>Ask again before stopping the pod, if the last copy would keep it down longer than this (default 1m).</source>
        <translation>Vor dem Anhalten des Pods erneut fragen, wenn er für die letzte Kopie länger ausfiele als angegeben (Standard: 1m).</translation>
    </message>
    <message>
        <source>Copy as root. Use this if some files do not belong to the pod&apos;s user.</source>
        <translation>Als root kopieren. Nötig, wenn manche Dateien nicht dem Benutzer des Pods gehören.</translation>
    </message>
    <message>
        <source>The data is copied to a new disk, and verified before the pod uses it. The old disk is kept.</source>
        <translation>Die Daten werden auf eine neue Disk kopiert und geprüft, bevor der Pod sie nutzt. Die alte Disk bleibt erhalten.</translation>
    </message>
    <message>
        <source>The node to move to. By default, Unknot chooses one.</source>
        <translation>Der Ziel-Node. Ohne Angabe wählt Unknot einen.</translation>
    </message>
    <message>
        <source>The size of the new disks, such as 200Gi.</source>
        <translation>Die Größe der neuen Disks, etwa 200Gi.</translation>
    </message>
    <message>
        <source>Stop the pod before copying. Use this if its disk cannot be mounted twice.</source>
        <translation>Den Pod vor dem Kopieren anhalten. Nötig, wenn sich seine Disk nicht zweimal einhängen lässt.</translation>
    </message>
    <message>
        <source>Complete or roll back the interrupted move with this ID.</source>
        <translation>Den unterbrochenen Umzug mit dieser ID abschließen oder zurücknehmen.</translation>
    </message>
    <message>
        <source>Node %1 can already use every disk of %2</source>
        <translation>Node %1 kann schon jede Disk von %2 nutzen</translation>
    </message>
    <message>
        <source>No single node is known to have all the data that would have to be copied to node %1</source>
        <translation>Es ist kein einzelner Node bekannt, der alle Daten hat, die auf Node %1 kopiert werden müssten</translation>
    </message>
    <message>
        <source>If the pod&apos;s disks are on several nodes, move the pod to one of those nodes.</source>
        <translation>Liegen die Disks des Pods auf mehreren Nodes, ziehen Sie den Pod auf einen dieser Nodes um.</translation>
    </message>
    <message>
        <source>To copy a network disk anyway, name a target node, a StorageClass or a size.</source>
        <translation>Um eine Netzwerk-Disk trotzdem zu kopieren, nennen Sie einen Ziel-Node, eine StorageClass oder eine Größe.</translation>
    </message>
    <message>
        <source>Secret %1 is left over from an earlier attempt. Delete it, and plan the move again.</source>
        <translation>Das Secret %1 ist von einem früheren Versuch übrig. Löschen Sie es, und planen Sie den Umzug erneut.</translation>
    </message>
    <message>
        <source>%1 changes its data so fast that it would be down for about %2 during the last copy, plus the time it takes to restart.</source>
        <translation>%1 ändert seine Daten so schnell, dass er für die letzte Kopie etwa %2 ausfiele. Dazu kommt die Zeit für seinen Neustart.</translation>
    </message>
    <message>
        <source>%1 Stop the pod anyway?</source>
        <translation>%1 Den Pod trotzdem anhalten?</translation>
    </message>
    <message>
        <source>%1 The pod was not stopped. %2</source>
        <translation>%1 Der Pod wurde nicht angehalten. %2</translation>
    </message>
    <message>
        <source>The new volume %1 is not tied to one node, so the pod could start on another node without its data.</source>
        <translation>Das neue Volume %1 ist nicht an einen Node gebunden, deshalb könnte der Pod auf einem anderen Node ohne seine Daten starten.</translation>
    </message>
    <message numerus="yes">
        <source>Both disks hold the same %n file(s), %1 in total, with the checksum %2</source>
        <translation>
            <numerusform>Beide Disks enthalten dieselbe %n Datei, insgesamt %1, mit der Prüfsumme %2</numerusform>
            <numerusform>Beide Disks enthalten dieselben %n Dateien, insgesamt %1, mit der Prüfsumme %2</numerusform>
        </translation>
    </message>
    <message>
        <source>the pod that replaces %1 to be created</source>
        <translation>Erstellung des Pods, der %1 ersetzt</translation>
    </message>
    <message>
        <source>The disk with the newest data is kept, but the move could be neither completed nor rolled back: %1 %2</source>
        <translation>Die Disk mit den neuesten Daten bleibt erhalten, aber der Umzug ließ sich weder abschließen noch zurücknehmen: %1 %2</translation>
    </message>
    <message>
        <source>Note on the old volume %1 that its claim is to return to it</source>
        <translation>Auf dem alten Volume %1 vermerken, dass sein Claim zu ihm zurückkehren soll</translation>
    </message>
    <message>
        <source>Both disks are kept. Unknot stopped, because a claim was bound to a volume while the move was being completed or rolled back. %1</source>
        <translation>Beide Disks bleiben erhalten. Unknot hat angehalten, weil ein Claim an ein Volume gebunden wurde, während der Umzug abgeschlossen oder zurückgenommen wurde. %1</translation>
    </message>
    <message>
        <source>After %1, still waiting for %2. The move has erased no disk with current data. %3</source>
        <translation>Nach %1 wird noch gewartet auf: %2. Der Umzug hat keine Disk mit aktuellen Daten gelöscht. %3</translation>
    </message>
    <message>
        <source>Delete the pod %1, which was started for the copy</source>
        <translation>Den Pod %1 löschen, der für das Kopieren gestartet wurde</translation>
    </message>
    <message>
        <source>Replace the Pending pod %1, so that it is scheduled without delay</source>
        <translation>Den wartenden Pod %1 ersetzen, damit er ohne Verzögerung einen Node bekommt</translation>
    </message>
    <message>
        <source>Change an annotation on claim %1, so that the scheduler tries its pod again</source>
        <translation>Eine Annotation an Claim %1 ändern, damit der Scheduler es mit dessen Pod erneut versucht</translation>
    </message>
    <message>
        <source>Volume %1 still holds a leftover copy from the move, and no claim can bind to it. Delete that volume, and wipe its disk.</source>
        <translation>Volume %1 enthält noch eine übrig gebliebene Kopie aus dem Umzug, und kein Claim kann daran gebunden werden. Löschen Sie dieses Volume, und leeren Sie seine Disk.</translation>
    </message>
    <message>
        <source>The data of claim %1 is on its old volume, which stays set to Retain. But the claim itself has been deleted. Scan again, and reattach the volume.</source>
        <translation>Die Daten von Claim %1 liegen auf seinem alten Volume, das auf Retain bleibt. Der Claim selbst wurde aber gelöscht. Scannen Sie erneut, und verbinden Sie das Volume neu.</translation>
    </message>
    <message>
        <source>The move was rolled back. The data is on its old disk, and every claim is bound to its old volume.</source>
        <translation>Der Umzug wurde zurückgenommen. Die Daten liegen auf der alten Disk, und jeder Claim ist an sein altes Volume gebunden.</translation>
    </message>
    <message>
        <source>Unknot cannot tell which disk each claim now uses, because something else removed this move&apos;s annotations from the volumes. Scan before you delete any volume.</source>
        <translation>Unknot kann nicht sagen, welche Disk jeder Claim jetzt nutzt, weil etwas anderes die Annotationen dieses Umzugs von den Volumes entfernt hat. Scannen Sie, bevor Sie ein Volume löschen.</translation>
    </message>
    <message>
        <source>The newest data of claim %1 is on volume %2, which is kept. But the claim was deleted after the move, so a pod that starts now will not have that data. Scan again, and reattach the volume.</source>
        <translation>Die neuesten Daten von Claim %1 liegen auf Volume %2, das erhalten bleibt. Der Claim wurde aber nach dem Umzug gelöscht, deshalb hat ein Pod, der jetzt startet, diese Daten nicht. Scannen Sie erneut, und verbinden Sie das Volume neu.</translation>
    </message>
    <message>
        <source>%1 The pod never started on the copy. %2</source>
        <translation>%1 Der Pod ist auf der Kopie nie gestartet. %2</translation>
    </message>
    <message>
        <source>%1 Both disks are kept, because it is unknown whether the pod has written to the copy. %2</source>
        <translation>%1 Beide Disks bleiben erhalten, weil unbekannt ist, ob der Pod auf die Kopie geschrieben hat. %2</translation>
    </message>
    <message>
        <source>%1 The pod has started on its new disk, and the old one is kept.</source>
        <translation>%1 Der Pod ist auf seiner neuen Disk gestartet, und die alte bleibt erhalten.</translation>
    </message>
    <message>
        <source>Cancel the reservation of volume %1</source>
        <translation>Die Reservierung von Volume %1 aufheben</translation>
    </message>
    <message>
        <source>Remove the move&apos;s label from claim %1</source>
        <translation>Das Label des Umzugs von Claim %1 entfernen</translation>
    </message>
    <message>
        <source>Delete the new claim %1, which no container has used</source>
        <translation>Den neuen Claim %1 löschen, den kein Container genutzt hat</translation>
    </message>
    <message>
        <source>the temporary claim %1 to be deleted</source>
        <translation>Löschung des temporären Claims %1</translation>
    </message>
    <message>
        <source>Make the unused volume %1 available again, with its contents untouched</source>
        <translation>Das ungenutzte Volume %1 wieder verfügbar machen, sein Inhalt bleibt unberührt</translation>
    </message>
    <message>
        <source>Keep the copy on volume %1, set to Retain</source>
        <translation>Die Kopie auf Volume %1 behalten, mit Retain</translation>
    </message>
    <message>
        <source>Remove the annotation that keeps volume %1 set to Retain</source>
        <translation>Die Annotation entfernen, die Volume %1 auf Retain hält</translation>
    </message>
    <message>
        <source>Set volume %1 back to its earlier reclaim policy</source>
        <translation>Volume %1 auf seine frühere Reclaim-Policy zurücksetzen</translation>
    </message>
    <message>
        <source>Remove the move&apos;s annotation from volume %1, which stays set to Retain</source>
        <translation>Die Annotation des Umzugs von Volume %1 entfernen, das auf Retain bleibt</translation>
    </message>
    <message>
        <source>Claim %1 was bound to the wrong volume, %2. Stop its pod at once. The data stays on volume %3.</source>
        <translation>Claim %1 wurde an das falsche Volume gebunden, %2. Stoppen Sie seinen Pod sofort. Die Daten bleiben auf Volume %3.</translation>
    </message>
    <message>
        <source>Only part of the pod&apos;s data was moved: claim %1 is still on its old volume, while another claim of the pod is already on its copy. Both volumes are kept, set to Retain. Remove the annotation %2 from their volumes, and then move claim %1 again.</source>
        <translation>Nur ein Teil der Daten des Pods ist umgezogen: Claim %1 liegt noch auf seinem alten Volume, ein anderer Claim des Pods schon auf seiner Kopie. Beide Volumes bleiben mit Retain erhalten. Entfernen Sie die Annotation %2 von den Volumes dieser Claims, und ziehen Sie Claim %1 dann erneut um.</translation>
    </message>
    <message>
        <source>Set the new volume %1 to Retain, so that it is kept when its temporary claim is deleted</source>
        <translation>Das neue Volume %1 auf Retain setzen, damit es beim Löschen seines temporären Claims erhalten bleibt</translation>
    </message>
    <message>
        <source>Delete the temporary claim %1</source>
        <translation>Den temporären Claim %1 löschen</translation>
    </message>
    <message>
        <source>Delete the Job %1, which was started for the copy</source>
        <translation>Den Job %1 löschen, der für das Kopieren gestartet wurde</translation>
    </message>
    <message>
        <source>the grace period of %1 to end, because Unknot did not see its containers stop</source>
        <translation>Ende der Grace Period von %1, weil Unknot nicht gesehen hat, dass seine Container angehalten haben</translation>
    </message>
    <message>
        <source>An operator creates the claims of %1 itself, and could give the pod an empty claim during the move</source>
        <translation>Ein Operator legt die Claims von %1 selbst an und könnte dem Pod während des Umzugs einen leeren Claim geben</translation>
    </message>
    <message>
        <source>Instead, have the operator create a new replica on the other node.</source>
        <translation>Lassen Sie stattdessen den Operator auf dem anderen Node ein neues Replikat anlegen.</translation>
    </message>
    <message>
        <source>%1 uses a custom scheduler, which may start it on the old disk during the last copy</source>
        <translation>%1 nutzt einen eigenen Scheduler, der ihn während der letzten Kopie auf der alten Disk starten könnte</translation>
    </message>
    <message>
        <source>%1 belongs to neither a StatefulSet nor a Deployment</source>
        <translation>%1 gehört weder zu einem StatefulSet noch zu einem Deployment</translation>
    </message>
    <message>
        <source>Stop the pod, and then move its claim.</source>
        <translation>Halten Sie den Pod an, und ziehen Sie dann seinen Claim um.</translation>
    </message>
    <message>
        <source>The pod template of %1 sets nodeName, so nothing can stop the pod from starting on the old disk during the last copy</source>
        <translation>Die Pod-Vorlage von %1 setzt nodeName, deshalb kann nichts verhindern, dass der Pod während der letzten Kopie auf der alten Disk startet</translation>
    </message>
    <message>
        <source>Reattach the volume to its claim first.</source>
        <translation>Verbinden Sie zuerst das Volume neu mit seinem Claim.</translation>
    </message>
    <message>
        <source>The volume of claim %1 is not tied to the one node that has its data. If the move stopped halfway, its pod could start empty on another node</source>
        <translation>Das Volume von Claim %1 ist nicht an den einen Node gebunden, der seine Daten hat. Bricht der Umzug mittendrin ab, könnte sein Pod auf einem anderen Node leer starten</translation>
    </message>
    <message>
        <source>First give the volume a node affinity for the node that has its data.</source>
        <translation>Geben Sie dem Volume zuerst eine Node-Affinität für den Node, der seine Daten hat.</translation>
    </message>
    <message>
        <source>%2 also uses claim %1, and could write to it during the move</source>
        <translation>Auch %2 nutzt Claim %1 und könnte während des Umzugs darauf schreiben</translation>
    </message>
    <message>
        <source>Claim %1 could stay Terminating, because it has the finalizer %2</source>
        <translation>Claim %1 könnte in Terminating hängen bleiben, weil er den Finalizer %2 hat</translation>
    </message>
    <message>
        <source>Claim %1 belongs to a %2, and Unknot cannot tell whether that owner would change it during the move</source>
        <translation>Claim %1 gehört einem Objekt vom Typ %2, und Unknot weiß nicht, ob dieser Besitzer ihn während des Umzugs ändern würde</translation>
    </message>
    <message>
        <source>%2 syncs claim %1. During the move, it could recreate the claim or undo the switch to the new volume</source>
        <translation>%2 synchronisiert Claim %1 und könnte ihn während des Umzugs neu anlegen oder den Wechsel auf das neue Volume rückgängig machen</translation>
    </message>
    <message>
        <source>Suspend that sync, remove the tool&apos;s labels and annotations from the claim, and then move the claim. The next sync adopts it again.</source>
        <translation>Setzen Sie diese Synchronisierung aus, entfernen Sie die Labels und Annotationen des Werkzeugs vom Claim, und ziehen Sie ihn dann um. Die nächste Synchronisierung übernimmt ihn wieder.</translation>
    </message>
    <message>
        <source>Claim %1 holds %2 of data, which would not fit on the new disk</source>
        <translation>Claim %1 enthält %2 Daten, die nicht auf die neue Disk passen würden</translation>
    </message>
    <message>
        <source>The template of claim %1 asks for %2, so the recreated claim would not bind to a smaller copy, and would start empty</source>
        <translation>Die Vorlage von Claim %1 verlangt %2, deshalb würde der neu angelegte Claim nicht an eine kleinere Kopie gebunden und wäre leer</translation>
    </message>
    <message>
        <source>The template of claim %1 asks for another kind of volume, so the recreated claim might not bind to the copy, and could start empty</source>
        <translation>Die Vorlage von Claim %1 verlangt eine andere Art von Volume, deshalb würde der neu angelegte Claim vielleicht nicht an die Kopie gebunden und könnte leer sein</translation>
    </message>
    <message>
        <source>No other pod uses claim %1, and no operator or GitOps tool is known to recreate it</source>
        <translation>Kein anderer Pod nutzt Claim %1, und es ist kein Operator und kein GitOps-Werkzeug bekannt, das ihn neu anlegt</translation>
    </message>
    <message>
        <source>The object has no owner, so only RBAC can keep people from deleting it.</source>
        <translation>Das Objekt hat keinen Besitzer, daher kann nur RBAC verhindern, dass jemand es löscht.</translation>
    </message>
    <message>
        <source>Without that protection, never delete the object&apos;s owner with kubectl. Use this instead: %1</source>
        <translation>Löschen Sie den Besitzer des Objekts ohne diesen Schutz nie mit kubectl. Nutzen Sie stattdessen: %1</translation>
    </message>
    <message>
        <source>%1. If the operator is stopped for good, or gives each StorageNodeSet its own account, this is also a lasting fix: %2</source>
        <translation>%1. Ist der Operator dauerhaft gestoppt oder gibt er jedem StorageNodeSet einen eigenen Account, hilft auch dies dauerhaft: %2</translation>
    </message>
    <message>
        <source>It is unknown whether the API server has ValidatingAdmissionPolicies</source>
        <translation>Es ist unbekannt, ob der API-Server ValidatingAdmissionPolicies hat</translation>
    </message>
    <message>
        <source>The ClusterRole unknot-protector grants the rights needed. %1 %2</source>
        <translation>Die ClusterRole unknot-protector gewährt die nötigen Rechte. %1 %2</translation>
    </message>
    <message>
        <source>The admission policy %1 protects nothing, but could not be removed (%2).</source>
        <translation>Die Admission-Policy %1 schützt nichts, ließ sich aber nicht entfernen (%2).</translation>
    </message>
    <message>
        <source>The admission policy for %1 is in place, but Unknot could not confirm that it works: a dry run of the deletion got an answer other than the policy&apos;s refusal (%2).</source>
        <translation>Die Admission-Policy für %1 besteht, aber Unknot konnte nicht bestätigen, dass sie wirkt: Ein Probelauf des Löschens bekam eine andere Antwort als die Ablehnung durch die Policy (%2).</translation>
    </message>
    <message>
        <source>%1 is already protected. Applying this plan only tests the protection.</source>
        <translation>%1 ist schon geschützt. Dieser Plan testet den Schutz nur.</translation>
    </message>
    <message>
        <source>Until the protection is lifted, deletion is refused for the garbage collector, operators and people alike. The object can still be changed.</source>
        <translation>Bis der Schutz aufgehoben wird, wird das Löschen dem Garbage Collector, Operatoren und Menschen gleichermaßen verweigert. Das Objekt lässt sich weiterhin ändern.</translation>
    </message>
    <message>
        <source>Deleting the CustomResourceDefinition %1 still deletes the object, because that bypasses all admission policies.</source>
        <translation>Das Löschen der CustomResourceDefinition %1 löscht das Objekt trotzdem, denn dabei greift keine Admission-Policy.</translation>
    </message>
    <message>
        <source>Keep the temporary protection that a plan retire created</source>
        <translation>Den vorübergehenden Schutz behalten, den ein plan retire angelegt hat</translation>
    </message>
    <message>
        <source>Protect it from deletion…</source>
        <translation>Vor Löschen schützen…</translation>
    </message>
    <message>
        <source>Keeps working whatever the operator does.</source>
        <translation>Wirkt weiter, egal was der Operator tut.</translation>
    </message>
    <message>
        <source>Keeps working whatever the operator does. Needs Kubernetes 1.30.</source>
        <translation>Wirkt weiter, egal was der Operator tut. Braucht Kubernetes 1.30.</translation>
    </message>
    <message>
        <source>No data is changed, and no pod restarts.</source>
        <translation>Keine Daten werden geändert, und kein Pod startet neu.</translation>
    </message>
    <message>
        <source>Preview protecting one object from deletion, with an admission policy</source>
        <translation>Vorschau: ein Objekt mit einer Admission-Policy vor dem Löschen schützen</translation>
    </message>
    <message>
        <source>Each unbind is checked again just before it runs. If one does not succeed, the queue stops there.</source>
        <translation>Jeder Unbind wird unmittelbar vorher erneut geprüft. Gelingt einer nicht, hält die Warteschlange dort an.</translation>
    </message>
    <message>
        <source>The pods start without their old data. Any claim may then take an old volume that was freed, and write over it.</source>
        <translation>Die Pods starten ohne ihre alten Daten. Danach kann jeder Claim ein freigegebenes altes Volume nehmen und überschreiben.</translation>
    </message>
    <message>
        <source>The pods start without their old data. That data stays on the old volumes.</source>
        <translation>Die Pods starten ohne ihre alten Daten. Diese bleiben auf den alten Volumes.</translation>
    </message>
    <message numerus="yes">
        <source>Replace the disks of %n pod(s)…</source>
        <translation>
            <numerusform>Disks von %n Pod ersetzen…</numerusform>
            <numerusform>Disks von %n Pods ersetzen…</numerusform>
        </translation>
    </message>
    <message>
        <source>Each pod starts with an empty disk. The old disks are not erased, but you can read them again only if their node still exists.</source>
        <translation>Jeder Pod startet mit einer leeren Disk. Die alten Disks werden nicht gelöscht, sind aber nur wieder lesbar, wenn es ihren Node noch gibt.</translation>
    </message>
    <message>
        <source>Preview unbinding all stuck pods whose disks are on one node</source>
        <translation>Vorschau: Unbind für alle hängenden Pods, deren Disks auf einem Node liegen</translation>
    </message>
    <message>
        <source>Volume %1 was released while its reclaim policy was %2, so erasing may have begun</source>
        <translation>Volume %1 wurde freigegeben, als seine Reclaim-Policy %2 war. Das Löschen seiner Daten kann also begonnen haben</translation>
    </message>
    <message>
        <source>Evict the pod, so that the deletion of the old claim can finish</source>
        <translation>Den Pod räumen, damit das Löschen des alten Claims enden kann</translation>
    </message>
    <message>
        <source>Node %1 is down, so no pod is evicted. The claim shows as Lost until you fence the node, which removes its pod.</source>
        <translation>Node %1 ist ausgefallen, daher wird kein Pod geräumt. Der Claim erscheint als Lost, bis Sie den Node abriegeln und sein Pod dadurch entfernt wird.</translation>
    </message>
    <message>
        <source>The other deleted claims of those pods get their volumes back too.</source>
        <translation>Auch die anderen gelöschten Claims dieser Pods bekommen ihre Volumes zurück.</translation>
    </message>
    <message>
        <source>The old claim no longer exists, so the new one has none of its labels or annotations. Helm and Argo CD will not recognise the new claim as theirs.</source>
        <translation>Der alte Claim existiert nicht mehr, daher hat der neue keines seiner Labels und keine seiner Annotationen. Helm und Argo CD erkennen den neuen Claim nicht als ihren eigenen.</translation>
    </message>
    <message>
        <source>The volume stays set to Retain. Find out what deleted the claim, or it may happen again.</source>
        <translation>Das Volume bleibt auf Retain. Finden Sie heraus, was den Claim gelöscht hat, sonst geschieht es vielleicht wieder.</translation>
    </message>
    <message>
        <source>The claim stays Terminating. After its next restart, the pod would start empty or not start at all. Reattach the volume before the pod restarts.</source>
        <translation>Der Claim bleibt Terminating. Nach seinem nächsten Neustart würde der Pod leer oder gar nicht starten. Verbinden Sie das Volume neu, bevor der Pod neu startet.</translation>
    </message>
    <message>
        <source>Claim %1 already has its volume and is not being deleted, so there is nothing to reattach.</source>
        <translation>Claim %1 hat sein Volume schon und wird nicht gelöscht, also gibt es nichts neu zu verbinden.</translation>
    </message>
    <message>
        <source>Volume %1 is being deleted, and would disappear as soon as no claim is bound to it</source>
        <translation>Volume %1 wird gerade gelöscht und würde verschwinden, sobald kein Claim mehr daran gebunden ist</translation>
    </message>
    <message>
        <source>%1 Then save the volume&apos;s YAML, so that you can create the volume again.</source>
        <translation>%1 Sichern Sie dann das YAML des Volumes, damit Sie es neu anlegen können.</translation>
    </message>
    <message>
        <source>Volume %1 is not being deleted, is not about to be erased, and is not bound to another claim</source>
        <translation>Volume %1 wird nicht gelöscht, seine Daten stehen nicht zum Löschen an, und es ist an keinen anderen Claim gebunden</translation>
    </message>
    <message>
        <source>The new claim %1 will be created to match the volume</source>
        <translation>Der neue Claim %1 wird passend zum Volume angelegt</translation>
    </message>
    <message>
        <source>the claim asks for volume %1</source>
        <translation>der Claim verlangt Volume %1</translation>
    </message>
    <message>
        <source>The claim could get an empty volume instead. First make the claim and the volume match.</source>
        <translation>Der Claim könnte stattdessen ein leeres Volume bekommen. Gleichen Sie zuerst Claim und Volume aneinander an.</translation>
    </message>
    <message>
        <source>The volume matches claim %1 in size, StorageClass and modes</source>
        <translation>Das Volume passt in Größe, StorageClass und Modi zu Claim %1</translation>
    </message>
    <message>
        <source>Nothing shows which volume belongs to claim %1</source>
        <translation>Nichts zeigt, welches Volume zu Claim %1 gehört</translation>
    </message>
    <message>
        <source>Volumes whose claimRef has this claim&apos;s name: %1. %2</source>
        <translation>Volumes, deren claimRef den Namen dieses Claims trägt: %1. %2</translation>
    </message>
    <message>
        <source>Reattach the volume…</source>
        <translation>Volume neu verbinden…</translation>
    </message>
    <message>
        <source>Only set Retain…</source>
        <translation>Nur Retain setzen…</translation>
    </message>
    <message>
        <source>Keep the data of %1…</source>
        <translation>Die Daten von %1 behalten…</translation>
    </message>
    <message>
        <source>Reattach %1…</source>
        <translation>%1 neu verbinden…</translation>
    </message>
    <message>
        <source>The data stays on the volume that has it now, and that volume is not erased.</source>
        <translation>Die Daten bleiben auf dem Volume, auf dem sie jetzt liegen, und dieses Volume wird nicht gelöscht.</translation>
    </message>
    <message>
        <source>The volume to reattach, if the claim does not name one.</source>
        <translation>Das Volume, das neu verbunden wird, falls der Claim keines nennt.</translation>
    </message>
    <message>
        <source>Several pods share the ReadWriteOnce claim %1. After the restart, any of them that lands on a different node than the first one stays down.</source>
        <translation>Mehrere Pods teilen den ReadWriteOnce-Claim %1. Landet einer nach dem Neustart auf einem anderen Node als der erste, kann er nicht starten.</translation>
    </message>
    <message>
        <source>No PodDisruptionBudget is in the way, and each new pod fits on a node, going by what was read</source>
        <translation>Laut den gelesenen Daten steht kein PodDisruptionBudget im Weg, und jeder neue Pod passt auf einen Node</translation>
    </message>
    <message>
        <source>Volume %1 is reserved for claim %2, for when that is recreated. Now fence node %3, so that Kubernetes removes its pods, or bring the node back. Then scan again.</source>
        <translation>Volume %1 ist für Claim %2 reserviert, sobald dieser neu angelegt wird. Riegeln Sie jetzt Node %3 ab, damit Kubernetes seine Pods entfernt, oder holen Sie den Node zurück. Scannen Sie dann erneut.</translation>
    </message>
    <message>
        <source>This fix has erased nothing. A volume may still be reserved for the claim that will replace the old one, and the old claim may show as Lost. Plan again to finish.</source>
        <translation>Diese Behebung hat keine Daten gelöscht. Ein Volume kann noch für den Claim reserviert sein, der den alten ersetzt, und der alte Claim kann als Lost erscheinen. Planen Sie erneut, um das abzuschließen.</translation>
    </message>
    <message>
        <source>The claim has its volume, but is still Terminating. If its pod restarts, the pod loses access to that volume.</source>
        <translation>Der Claim hat sein Volume, ist aber noch Terminating. Startet sein Pod neu, verliert er den Zugriff auf dieses Volume.</translation>
    </message>
    <message>
        <source>StatefulSet %1 would recreate claim %2 without its data</source>
        <translation>StatefulSet %1 würde Claim %2 ohne seine Daten neu anlegen</translation>
    </message>
    <message>
        <source>Claim %1 was deleted, and no StatefulSet will recreate it</source>
        <translation>Claim %1 wurde gelöscht, und kein StatefulSet legt ihn neu an</translation>
    </message>
    <message>
        <source>No pod is left to delete for claim %1. To see why the claim still exists, run: %2</source>
        <translation>Für Claim %1 ist kein Pod mehr zu löschen. Warum der Claim noch existiert, zeigt: %2</translation>
    </message>
    <message>
        <source>Claim %1 was deleted, but stays Terminating because finished pods still refer to it.</source>
        <translation>Claim %1 wurde gelöscht, bleibt aber Terminating, weil beendete Pods noch auf ihn verweisen.</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n finished pod(s), so that the deletion of claim %1 can finish. Its volume is kept.</source>
        <translation>
            <numerusform>%n beendeten Pod löschen, damit das Löschen von Claim %1 enden kann. Sein Volume bleibt erhalten.</numerusform>
            <numerusform>%n beendete Pods löschen, damit das Löschen von Claim %1 enden kann. Sein Volume bleibt erhalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete the finished pods…</source>
        <translation>Beendete Pods löschen…</translation>
    </message>
    <message>
        <source>The deleted claim goes, but its volume is kept with its data.</source>
        <translation>Der gelöschte Claim verschwindet, aber sein Volume bleibt mit den Daten erhalten.</translation>
    </message>
    <message>
        <source>Preview deleting the finished pods that keep a claim Terminating</source>
        <translation>Vorschau: die beendeten Pods löschen, die einen Claim in Terminating halten</translation>
    </message>
    <message>
        <source>Its volume decides where the pod runs, so removing the selected-node annotation would not help.</source>
        <translation>Sein Volume bestimmt, wo der Pod läuft. Die Annotation selected-node zu entfernen, würde also nicht helfen.</translation>
    </message>
    <message>
        <source>The claim&apos;s volume may still be being created there. If that node is lost for good, delete its Node object.</source>
        <translation>Das Volume des Claims wird dort vielleicht gerade erstellt. Ist dieser Node endgültig verloren, löschen Sie sein Node-Objekt.</translation>
    </message>
    <message>
        <source>Wait until the claim is bound to that volume, or find out why the two do not match.</source>
        <translation>Warten Sie, bis der Claim an dieses Volume gebunden ist, oder klären Sie, warum beide nicht zusammenpassen.</translation>
    </message>
    <message>
        <source>No volume is reserved for the claim</source>
        <translation>Für den Claim ist kein Volume reserviert</translation>
    </message>
    <message>
        <source>At the last moment, claim %1 was bound to volume %2, whose node is gone. Ask again why %3 is stuck.</source>
        <translation>Claim %1 wurde im letzten Moment an Volume %2 gebunden, dessen Node nicht mehr existiert. Fragen Sie erneut, warum %3 hängt.</translation>
    </message>
    <message>
        <source>Claim %1 is no longer tied to the node that is gone. Unknot did not wait for a volume, because the claim gets one only once a pod that mounts it can be scheduled.</source>
        <translation>Claim %1 ist nicht mehr an den verschwundenen Node gebunden. Unknot hat nicht auf ein Volume gewartet, denn der Claim erhält erst eines, wenn ein Pod, der ihn einhängt, einen Node bekommen kann.</translation>
    </message>
    <message>
        <source>Remove the selected-node annotation from claim %1, so that the scheduler selects another node. No data is touched.</source>
        <translation>Die Annotation selected-node von Claim %1 entfernen, damit der Scheduler einen anderen Node auswählt. Daten werden nicht berührt.</translation>
    </message>
    <message>
        <source>Select a new node for %1…</source>
        <translation>Neuen Node für %1 wählen…</translation>
    </message>
    <message>
        <source>No data is touched, because this claim has no volume yet.</source>
        <translation>Keine Daten sind betroffen, denn dieser Claim hat noch kein Volume.</translation>
    </message>
    <message>
        <source>%1 was recreated again after this plan was made. Plan again.</source>
        <translation>%1 wurde nach dem Planen noch einmal neu angelegt. Planen Sie neu.</translation>
    </message>
    <message numerus="yes">
        <source>Replaced %n pod(s). {It|Each} now has a fresh token.</source>
        <translation>
            <numerusform>%n Pod wurde ersetzt und hat nun ein frisches Token.</numerusform>
            <numerusform>%n Pods wurden ersetzt und haben nun frische Tokens.</numerusform>
        </translation>
    </message>
    <message>
        <source>ServiceAccount %1 is missing, so no pod that uses it could start again. Have it recreated first.</source>
        <translation>ServiceAccount %1 fehlt, daher könnte kein Pod, der ihn nutzt, wieder starten. Lassen Sie ihn zuerst neu anlegen.</translation>
    </message>
    <message numerus="yes">
        <source>In namespace %1, a ServiceAccount was deleted and recreated while %n pod(s) {was|were} running with it.</source>
        <translation>
            <numerusform>Im Namespace %1 wurde ein ServiceAccount gelöscht und neu angelegt, während %n Pod damit lief.</numerusform>
            <numerusform>Im Namespace %1 wurde ein ServiceAccount gelöscht und neu angelegt, während %n Pods damit liefen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In namespace %1, restart %n {pod, so that it gets|pods one at a time, so that each gets} a fresh token.</source>
        <translation>
            <numerusform>%n Pod im Namespace %1 neu starten, damit er ein frisches Token bekommt.</numerusform>
            <numerusform>%n Pods im Namespace %1 nacheinander neu starten, damit jeder ein frisches Token bekommt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Evictions honour PodDisruptionBudgets. Unknot infers from timestamps that the tokens are stale.</source>
        <translation>Evictions beachten PodDisruptionBudgets. Dass die Tokens veraltet sind, leitet Unknot aus Zeitstempeln ab.</translation>
    </message>
    <message>
        <source>The pods restart. Unknot deletes no claim, but each pod loses its emptyDir and ephemeral volumes.</source>
        <translation>Die Pods starten neu. Unknot löscht keinen Claim, aber jeder Pod verliert seine emptyDir- und ephemeren Volumes.</translation>
    </message>
    <message>
        <source>Volume %2 lacks everything that was written since claim %1 was moved. Move the claim back instead of restoring that volume.</source>
        <translation>Auf Volume %2 fehlt alles, was seit dem Umzug von Claim %1 geschrieben wurde. Ziehen Sie den Claim wieder zurück, statt dieses Volume wiederherzustellen.</translation>
    </message>
    <message>
        <source>Volume %1 is no longer set to Retain, is being deleted, or is reserved for another claim</source>
        <translation>Volume %1 steht nicht mehr auf Retain, wird gerade gelöscht oder ist für einen anderen Claim reserviert</translation>
    </message>
    <message>
        <source>Volume %1 belonged to claim %2, and was retained at %3</source>
        <translation>Volume %1 gehörte zu Claim %2 und wird seit %3 aufbewahrt</translation>
    </message>
    <message>
        <source>Unknot cannot check claim %1: %2.</source>
        <translation>Unknot kann Claim %1 nicht prüfen: %2.</translation>
    </message>
    <message>
        <source>The pod will no longer see what was written to claim %1 since the unbind. That newer data stays on volume %2.</source>
        <translation>Der Pod sieht danach nicht mehr, was seit dem Unbind in Claim %1 geschrieben wurde. Diese neueren Daten bleiben auf Volume %2.</translation>
    </message>
    <message>
        <source>Delete the claim, so that it is recreated and binds to the old volume</source>
        <translation>Den Claim löschen, damit er neu angelegt und an das alte Volume gebunden wird</translation>
    </message>
    <message>
        <source>Bring that node back, or remove what keeps the pod off it. Then plan again.</source>
        <translation>Bringen Sie diesen Node zurück, oder beseitigen Sie, was den Pod von ihm fernhält. Planen Sie dann neu.</translation>
    </message>
    <message>
        <source>%1 has no old volume from an unbind that is waiting to be restored.</source>
        <translation>%1 hat kein altes Volume aus einem Unbind, das auf Wiederherstellung wartet.</translation>
    </message>
    <message numerus="yes">
        <source>An unbind took %n disk(s) from %1. The node that has {that disk|those disks} can run the pod again.</source>
        <translation>
            <numerusform>%1 hat durch einen Unbind %n Disk abgegeben. Der Node mit dieser Disk kann den Pod wieder aufnehmen.</numerusform>
            <numerusform>%1 hat durch einen Unbind %n Disks abgegeben. Der Node mit diesen Disks kann den Pod wieder aufnehmen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give %1 the old volumes of these claims back: %2. If the pod is running, it restarts.</source>
        <translation>%1 die alten Volumes dieser Claims zurückgeben: %2. Läuft der Pod, startet er neu.</translation>
    </message>
    <message>
        <source>The pod gets its old disk back, with the data that it had then. What was written since stays on the newer disk, which is kept.</source>
        <translation>Der Pod bekommt seine alte Disk mit den Daten von damals zurück. Was seither geschrieben wurde, bleibt auf der neueren Disk, die erhalten bleibt.</translation>
    </message>
    <message>
        <source>The retained volume to restore, if there are several.</source>
        <translation>Das aufbewahrte Volume, das wiederhergestellt wird, falls es mehrere gibt.</translation>
    </message>
    <message>
        <source>Restore %1…</source>
        <translation>%1 wiederherstellen…</translation>
    </message>
    <message>
        <source>the claim has changed since you confirmed the plan</source>
        <translation>der Claim hat sich geändert, seit Sie den Plan bestätigt haben</translation>
    </message>
    <message>
        <source>Volume %1 could not be checked, or Unknot&apos;s annotations could not be removed from it (%2). Run plan clear-marks later.</source>
        <translation>Unknot konnte Volume %1 nicht prüfen oder seine eigenen Annotationen nicht davon entfernen (%2). Führen Sie später plan clear-marks aus.</translation>
    </message>
    <message>
        <source>Volume %1 of claim %2 is already set to Retain. It gets the annotation that lets Unknot&apos;s admission policy keep it that way</source>
        <translation>Volume %1 von Claim %2 steht schon auf Retain. Es erhält die Annotation, mit der die Admission-Policy von Unknot dafür sorgen kann, dass das so bleibt</translation>
    </message>
    <message>
        <source>Volume %1 is erased if claim %2 is deleted. Retain prevents that</source>
        <translation>Volume %1 wird vernichtet, wenn Claim %2 gelöscht wird. Retain verhindert das</translation>
    </message>
    <message>
        <source>Volume %1 has lost its claim, so its driver may be erasing it already. Retain cannot undo that.</source>
        <translation>Volume %1 hat keinen Claim mehr, also vernichtet sein Treiber die Daten vielleicht schon. Retain macht das nicht rückgängig.</translation>
    </message>
    <message>
        <source>No volume belongs to what you named, so there is nothing to retain.</source>
        <translation>Zu dem, was Sie angegeben haben, gehört kein Volume, also gibt es nichts aufzubewahren.</translation>
    </message>
    <message>
        <source>A volume with the reclaim policy Delete is erased when its claim is deleted, no matter who or what deletes the claim.</source>
        <translation>Ein Volume mit der Reclaim-Policy Delete wird vernichtet, wenn sein Claim gelöscht wird, egal von wem.</translation>
    </message>
    <message>
        <source>With Retain, deleting a claim leaves its volume Released. The disk stays, and you pay for it until you erase it.</source>
        <translation>Mit Retain bleibt das Volume nach dem Löschen seines Claims als Released zurück. Die Disk bleibt, und Sie zahlen für sie, bis Sie sie vernichten.</translation>
    </message>
    <message numerus="yes">
        <source>The data of %n volume(s) now stays if {its claim is|their claims are} deleted.</source>
        <translation>
            <numerusform>Die Daten von %n Volume bleiben jetzt erhalten, wenn sein Claim gelöscht wird.</numerusform>
            <numerusform>Die Daten von %n Volumes bleiben jetzt erhalten, wenn ihre Claims gelöscht werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>No data is changed. From now on, deleting a claim of these volumes does not erase its data.</source>
        <translation>Keine Daten werden geändert. Wird ein Claim dieser Volumes gelöscht, bleiben seine Daten von nun an erhalten.</translation>
    </message>
    <message>
        <source>A volume to set to Retain. Repeatable.</source>
        <translation>Ein Volume, das auf Retain gesetzt wird. Wiederholbar.</translation>
    </message>
    <message>
        <source>An earlier run that was retiring %1 did not finish.</source>
        <translation>Ein früherer Lauf, der %1 stilllegen sollte, wurde nicht abgeschlossen.</translation>
    </message>
    <message>
        <source>Nothing that belonged to %1 is left to delete.</source>
        <translation>Von dem, was zu %1 gehörte, ist nichts mehr zu löschen.</translation>
    </message>
    <message>
        <source>Delete the ClusterRoleBinding, whose only subject is that ServiceAccount</source>
        <translation>Das ClusterRoleBinding löschen, dessen einziges Subjekt dieser ServiceAccount ist</translation>
    </message>
    <message>
        <source>%1 may still hold volumes. Its finalizer starts a drain, but may allow the deletion before the drain has run. Drain it first, with a StorageNodeOps whose action is remove.</source>
        <translation>%1 kann noch Volumes enthalten. Sein Finalizer startet einen Drain, lässt das Löschen aber vielleicht zu, bevor der Drain gelaufen ist. Leeren Sie ihn zuerst mit einem StorageNodeOps der Aktion remove.</translation>
    </message>
    <message>
        <source>Delete it before its owner and wait, because its finalizer needs the owner to exist</source>
        <translation>Vor seinem Besitzer löschen und warten, denn sein Finalizer braucht den Besitzer noch</translation>
    </message>
    <message>
        <source>%1 Without the operator, a %2 stays Terminating, and the run stops there.</source>
        <translation>%1 Ohne den Operator bleibt ein %2 Terminating, und der Lauf hält dort an.</translation>
    </message>
    <message>
        <source>%1. But once its owner is gone, that StorageNode could never be deleted.</source>
        <translation>%1. Sobald sein Besitzer weg ist, ließe sich dieser StorageNode aber nie mehr löschen.</translation>
    </message>
    <message>
        <source>While this fix runs, admission policies protect the objects that others still need: %1. The kubectl commands shown do not include that protection.</source>
        <translation>Während diese Behebung läuft, schützen Admission-Policies die Objekte, die andere noch brauchen: %1. Die gezeigten kubectl-Befehle enthalten diesen Schutz nicht.</translation>
    </message>
    <message>
        <source>%1 At the last moment, it can make %2 the owner of a shared object, which is then deleted too. Unknot does not protect such objects during this run, since %3. Stop the operator first.</source>
        <translation>%1 Er kann %2 im letzten Moment zum Besitzer eines gemeinsam genutzten Objekts machen, das dann mit gelöscht wird. Unknot schützt solche Objekte während dieses Laufs nicht, denn %3. Stoppen Sie zuerst den Operator.</translation>
    </message>
    <message>
        <source>A running operator can take ownership of the spared objects again, or delete them. Unknot checks them afterwards.</source>
        <translation>Ein laufender Operator kann die verschonten Objekte wieder in Besitz nehmen oder löschen. Unknot prüft sie danach.</translation>
    </message>
    <message>
        <source>Unknot does not retire a Node: deleting it ends its pods regardless of any PodDisruptionBudget, and puts its local disks out of reach. %1</source>
        <translation>Unknot legt keinen Node still: Ihn zu löschen beendet seine Pods ohne Rücksicht auf PodDisruptionBudgets und macht seine lokalen Disks unerreichbar. %1</translation>
    </message>
    <message>
        <source>A %1 cannot be retired, because deleting it could lose a disk.</source>
        <translation>Ein Objekt vom Typ %1 lässt sich nicht stilllegen, weil beim Löschen eine Disk verloren gehen könnte.</translation>
    </message>
    <message>
        <source>%1 is part of a protection against deletion that Unknot set up. Remove it with plan unprotect, which keeps the protected object.</source>
        <translation>%1 ist Teil eines Löschschutzes von Unknot. Heben Sie ihn mit plan unprotect auf; das geschützte Objekt bleibt dabei erhalten.</translation>
    </message>
    <message>
        <source>%1 is already being deleted, so it is too late to spare its dependents. To keep one of them, remove its ownerReference now. If plan retire started this deletion, run unknotctl plan finish with that run&apos;s record ID.</source>
        <translation>%1 wird schon gelöscht, daher ist es zu spät, seine abhängigen Objekte zu verschonen. Um eines zu behalten, entfernen Sie jetzt dessen ownerReference. Hat plan retire das Löschen begonnen, führen Sie unknotctl plan finish mit der Eintrags-ID jenes Laufs aus.</translation>
    </message>
    <message>
        <source>%1. Lift that protection first, with plan unprotect.</source>
        <translation>%1. Heben Sie diesen Schutz zuerst mit plan unprotect auf.</translation>
    </message>
    <message>
        <source>%1 is spared: another StorageNodeSet becomes its owner</source>
        <translation>%1 bleibt verschont: Ein anderes StorageNodeSet wird sein Besitzer</translation>
    </message>
    <message>
        <source>Delete the owner without its dependents, and wait until it is gone</source>
        <translation>Den Besitzer ohne seine abhängigen Objekte löschen und warten, bis er weg ist</translation>
    </message>
    <message>
        <source>The owner goes with all that only it needs. Unknot first sets Retain on the volumes that it sees at risk.</source>
        <translation>Der Besitzer verschwindet mit allem, was nur er braucht. Vorher setzt Unknot Retain auf den Volumes, die es gefährdet sieht.</translation>
    </message>
    <message>
        <source>Preview deleting an object, but keeping the dependents that others need</source>
        <translation>Vorschau: ein Objekt löschen, aber die abhängigen Objekte behalten, die andere brauchen</translation>
    </message>
    <message>
        <source>Do not protect shared objects with an admission policy during the run.</source>
        <translation>Gemeinsam genutzte Objekte während des Laufs nicht mit einer Admission-Policy schützen.</translation>
    </message>
    <message>
        <source>Used by plan finish: the UID of the owner that was deleted.</source>
        <translation>Für plan finish: die UID des gelöschten Besitzers.</translation>
    </message>
    <message>
        <source>Used by plan finish: the UID of an object that was to be deleted after the owner.</source>
        <translation>Für plan finish: die UID eines Objekts, das nach dem Besitzer gelöscht werden sollte.</translation>
    </message>
    <message>
        <source>Retire %1…</source>
        <translation>%1 stilllegen…</translation>
    </message>
    <message>
        <source>the operator to finish deleting %1</source>
        <translation>Löschung von %1 durch den Operator</translation>
    </message>
    <message>
        <source>%1 appeared after this plan was made, and could not be deleted once its owner is gone. Plan again.</source>
        <translation>%1 ist nach dem Planen hinzugekommen und ließe sich nicht mehr löschen, sobald sein Besitzer weg ist. Planen Sie neu.</translation>
    </message>
    <message>
        <source>%1 names its deleted owner again, so the garbage collector deletes it unless it is protected. Remove that ownerReference now.</source>
        <translation>%1 nennt wieder seinen gelöschten Besitzer, daher löscht der Garbage Collector das Objekt, sofern es nicht geschützt ist. Entfernen Sie diese ownerReference jetzt.</translation>
    </message>
    <message>
        <source>If %1 is gone, %2 is left over and has not been deleted.</source>
        <translation>Falls %1 weg ist, ist %2 übrig geblieben und wurde nicht gelöscht.</translation>
    </message>
    <message>
        <source>%1 is gone, but Unknot could not confirm that everything that was to be spared is still there.</source>
        <translation>%1 ist weg, aber Unknot konnte nicht bestätigen, dass alles noch da ist, was verschont bleiben sollte.</translation>
    </message>
    <message>
        <source>%1 is gone, but a temporary protection against deletion could not be removed. %2</source>
        <translation>%1 ist weg, aber ein vorübergehender Löschschutz ließ sich nicht entfernen. %2</translation>
    </message>
    <message>
        <source>%1 is gone, and its retirement is finished. This run did not check all the objects that the first run spared.</source>
        <translation>%1 ist weg, und das Stilllegen ist abgeschlossen. Dieser Lauf hat nicht alle Objekte geprüft, die der erste Lauf verschont hat.</translation>
    </message>
    <message>
        <source>something gave it an ownerReference to a deleted owner again</source>
        <translation>etwas hat dem Objekt wieder eine ownerReference auf einen gelöschten Besitzer gegeben</translation>
    </message>
    <message>
        <source>you turned that protection off</source>
        <translation>Sie haben diesen Schutz abgeschaltet</translation>
    </message>
    <message>
        <source>The protection of %1 could not be tested: %2</source>
        <translation>Der Schutz von %1 konnte nicht getestet werden: %2</translation>
    </message>
    <message>
        <source>a Service without a selector does not show who uses it, and another %1 exists that might</source>
        <translation>einem Service ohne Selektor ist nicht anzusehen, wer ihn nutzt, und es gibt ein weiteres %1, das ihn nutzen könnte</translation>
    </message>
    <message>
        <source>A direct or indirect owner of %1 could not be read, so that disk might be deleted too.</source>
        <translation>Ein direkter oder indirekter Besitzer von %1 konnte nicht gelesen werden, daher könnte diese Disk mit gelöscht werden.</translation>
    </message>
    <message>
        <source>These kinds were not read, so dependents of these kinds may be deleted or left behind without Unknot noticing: %1.</source>
        <translation>Diese Typen wurden nicht gelesen, daher können abhängige Objekte dieser Typen gelöscht werden oder zurückbleiben, ohne dass Unknot es bemerkt: %1.</translation>
    </message>
    <message>
        <source>No disk is among the dependents to be deleted, and no remaining object uses any of them</source>
        <translation>Unter den zu löschenden abhängigen Objekten ist keine Disk, und kein verbleibendes Objekt nutzt eines davon</translation>
    </message>
    <message>
        <source>No disk is among the dependents to be deleted, and no remaining object that was read uses any of them</source>
        <translation>Unter den zu löschenden abhängigen Objekten ist keine Disk, und keines der gelesenen verbleibenden Objekte nutzt eines davon</translation>
    </message>
    <message>
        <source>Some kinds of object were not read, and they could be using what this plan deletes. The proof lists those kinds.</source>
        <translation>Einige Objekttypen wurden nicht gelesen und könnten nutzen, was dieser Plan löscht. Der Beweis nennt diese Typen.</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n claim(s) of %1 (%2), so that the pod can start on another node.</source>
        <translation>
            <numerusform>%n Claim von %1 löschen (%2), damit der Pod auf einem anderen Node starten kann.</numerusform>
            <numerusform>%n Claims von %1 löschen (%2), damit der Pod auf einem anderen Node starten kann.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pod fits on node %1. The scheduler may choose another.</source>
        <translation>Der Pod passt auf Node %1. Der Scheduler kann einen anderen wählen.</translation>
    </message>
    <message>
        <source>A new claim does not get the old data. It starts as a copy of its template&apos;s dataSource (%1).</source>
        <translation>Ein neuer Claim bekommt nicht die alten Daten. Er beginnt als Kopie der dataSource seiner Vorlage (%1).</translation>
    </message>
    <message>
        <source>Each deleted claim is recreated empty.</source>
        <translation>Jeder gelöschte Claim wird leer neu angelegt.</translation>
    </message>
    <message>
        <source>The operator can take several minutes to recreate the claims. %1</source>
        <translation>Der Operator kann mehrere Minuten brauchen, um die Claims neu anzulegen. %1</translation>
    </message>
    <message>
        <source>CloudNativePG to create a new instance, and for that instance to get a node and volumes</source>
        <translation>eine neue Instanz von CloudNativePG, mit Node und Volumes</translation>
    </message>
    <message>
        <source>--give-up: %1 is not one of the claims created specifically for %2.</source>
        <translation>--give-up: %1 ist keiner der Claims, die eigens für %2 angelegt wurden.</translation>
    </message>
    <message>
        <source>The check that blocks an unbind during an outage of several nodes (Gate 2, multi-node) is overridden: %1</source>
        <translation>Die Prüfung, die einen Unbind bei einem Ausfall mehrerer Nodes verhindert (Gate 2, multi-node), wird übergangen: %1</translation>
    </message>
    <message>
        <source>The pod starts with an empty disk. Its old disk is not erased, but you can read it again only if the node that has it still exists.</source>
        <translation>Der Pod startet mit einer leeren Disk. Seine alte Disk wird nicht gelöscht, ist aber nur wieder lesbar, wenn es ihren Node noch gibt.</translation>
    </message>
    <message>
        <source>Preview giving a pod empty disks, if its own are tied to a node it cannot use</source>
        <translation>Vorschau: einem Pod leere Disks geben, wenn seine an einen Node gebunden sind, den er nicht nutzen kann</translation>
    </message>
    <message>
        <source>Replace %1&apos;s disk…</source>
        <translation>Disk von %1 ersetzen…</translation>
    </message>
    <message>
        <source>Give up %1…</source>
        <translation>%1 aufgeben…</translation>
    </message>
    <message>
        <source>Unbind with the extended rules…</source>
        <translation>Unbind mit erweiterten Regeln…</translation>
    </message>
    <message>
        <source>somebody changed Unknot&apos;s annotations on volume %1</source>
        <translation>jemand hat die Annotationen von Unknot an Volume %1 geändert</translation>
    </message>
    <message>
        <source>The data stays on volume %4, but %2 will lose access to it at its next restart. Node %1 came back at the last instant, and the pod now runs there on claim %3, which is being deleted. To keep using the data, act before the pod restarts. %5</source>
        <translation>Die Daten bleiben auf Volume %4, aber %2 verliert beim nächsten Neustart den Zugriff darauf. Node %1 kam im letzten Augenblick zurück, und der Pod läuft jetzt dort auf Claim %3, der gerade gelöscht wird. Um die Daten weiter zu nutzen, handeln Sie, bevor der Pod neu startet. %5</translation>
    </message>
    <message>
        <source>Volume %1 changed in the meantime, so it was not freed for other claims.</source>
        <translation>Volume %1 hat sich inzwischen geändert und wurde daher nicht für andere Claims freigegeben.</translation>
    </message>
    <message>
        <source>%1 has already been removed or scheduled, and need not be deleted</source>
        <translation>%1 wurde schon entfernt oder hat einen Node und muss nicht gelöscht werden</translation>
    </message>
    <message>
        <source>Keep volume %1 for now: it is the only record that claim %2 started empty, because Unknot could not note that on the claim (%3).</source>
        <translation>Behalten Sie Volume %1 vorerst: Nur daran ist zu sehen, dass Claim %2 leer begonnen hat, denn Unknot konnte das nicht am Claim vermerken (%3).</translation>
    </message>
    <message>
        <source>You can avoid losing data: only %1, the pod of a Job, keeps %2 off the node that has its disk. Wait until that pod ends, or end it, instead of unbinding.</source>
        <translation>Sie können den Datenverlust vermeiden: Nur %1, der Pod eines Jobs, hält %2 von dem Node mit seiner Disk fern. Warten Sie statt des Unbinds auf das Ende dieses Pods, oder beenden Sie ihn.</translation>
    </message>
    <message>
        <source>%1 keeps %2 off the node that has its disk, and has no disk of its own on that node. Move %1 to another node instead, and no data is lost.</source>
        <translation>%1 hält %2 von dem Node mit seiner Disk fern und hat dort selbst keine Disk. Verschieben Sie stattdessen %1 auf einen anderen Node, dann gehen keine Daten verloren.</translation>
    </message>
    <message>
        <source>Fewer copies of the data are left than it seems: the disk of %1 is also on a node that is down or gone.</source>
        <translation>Es gibt weniger Kopien der Daten, als es scheint: Auch die Disk von %1 liegt auf einem ausgefallenen oder verschwundenen Node.</translation>
    </message>
    <message>
        <source>Claim %1 stays Terminating until its finalizer %2 is removed. Until then the pod stays down.</source>
        <translation>Claim %1 bleibt Terminating, bis sein Finalizer %2 entfernt ist. Bis dahin kann der Pod nicht starten.</translation>
    </message>
    <message>
        <source>%1 is about to lose its own disk, because of a scale-down or a deleted claim.</source>
        <translation>%1 verliert bald seine eigene Disk, durch einen Scale-down oder einen gelöschten Claim.</translation>
    </message>
    <message>
        <source>If the old pod were stopped now, no pod would be serving. Fix this problem first.</source>
        <translation>Würde der alte Pod jetzt gestoppt, liefe keiner mehr. Beheben Sie zuerst dieses Problem.</translation>
    </message>
    <message>
        <source>%1 has not been waiting long enough to count as stuck</source>
        <translation>%1 wartet noch nicht lange genug, um als hängend zu gelten</translation>
    </message>
    <message>
        <source>Nothing shows that a new pod of %1 is waiting for an old one</source>
        <translation>Nichts zeigt, dass ein neuer Pod von %1 auf einen alten wartet</translation>
    </message>
    <message>
        <source>Nothing else was found that blocks the new pods</source>
        <translation>Es wurde nichts anderes gefunden, das die neuen Pods blockiert</translation>
    </message>
    <message>
        <source>Something reverted the update strategy of %1. Change it where the Deployment is defined.</source>
        <translation>Etwas hat die Update-Strategie von %1 zurückgesetzt. Ändern Sie sie dort, wo das Deployment definiert ist.</translation>
    </message>
    <message numerus="yes">
        <source>Switch %1 to the strategy Recreate, which stops %n old pod(s), so that the new version can start.</source>
        <translation>
            <numerusform>%1 auf die Strategie Recreate umstellen. Das beendet %n alten Pod, damit die neue Version starten kann.</numerusform>
            <numerusform>%1 auf die Strategie Recreate umstellen. Das beendet %n alte Pods, damit die neue Version starten kann.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 will be down until a new pod is Ready, both now and at every later update. Unknot cannot tell whether the new version works.</source>
        <translation>%1 fällt aus, bis ein neuer Pod Ready ist, jetzt und bei jedem späteren Update. Ob die neue Version funktioniert, kann Unknot nicht sagen.</translation>
    </message>
    <message>
        <source>If Helm, a GitOps tool or an operator manages this Deployment, it will revert the strategy unless you change it there too.</source>
        <translation>Verwaltet Helm, ein GitOps-Werkzeug oder ein Operator dieses Deployment, wird die Strategie zurückgesetzt, wenn Sie sie nicht auch dort ändern.</translation>
    </message>
    <message>
        <source>The Deployment has %1 replicas. Any that cannot run on the same node as the disk will stay down.</source>
        <translation>Das Deployment hat %1 Replikate. Replikate, die nicht auf demselben Node wie die Disk laufen können, starten nicht.</translation>
    </message>
    <message>
        <source>Unblock the rollout…</source>
        <translation>Rollout lösen…</translation>
    </message>
    <message>
        <source>The claims keep their data. The old pods stop before the new ones start.</source>
        <translation>Die Claims behalten ihre Daten. Die alten Pods stoppen, bevor die neuen starten.</translation>
    </message>
    <message>
        <source>Preview unblocking a rollout whose new pod waits for the old pod&apos;s disk</source>
        <translation>Vorschau: einen Rollout lösen, dessen neuer Pod auf die Disk des alten wartet</translation>
    </message>
    <message>
        <source>Keep the node fenced until it is Ready.</source>
        <translation>Lassen Sie den Node abgeriegelt, bis er Ready ist.</translation>
    </message>
    <message>
        <source>Remove the fence (the out-of-service taint) from node %1, so that it can take pods again. No pod is restarted.</source>
        <translation>Die Abriegelung (den Taint out-of-service) von Node %1 aufheben, damit er wieder Pods aufnehmen kann. Kein Pod wird neu gestartet.</translation>
    </message>
    <message>
        <source>Unfence the node…</source>
        <translation>Node freigeben…</translation>
    </message>
    <message>
        <source>No disk is erased. The node takes pods again.</source>
        <translation>Keine Disk wird gelöscht. Der Node nimmt wieder Pods an.</translation>
    </message>
    <message>
        <source>Unknot could not read everything that might own or use %1. Without the protection, deleting one of its owners may again break something that uses it.</source>
        <translation>Unknot konnte nicht alles lesen, was %1 besitzen oder nutzen könnte. Ohne den Schutz kann das Löschen eines Besitzers wieder etwas beschädigen, das dieses Objekt nutzt.</translation>
    </message>
    <message>
        <source>All owners of %1 are gone or being deleted, so its ownerReferences are removed first, to keep the garbage collector from deleting it</source>
        <translation>Alle Besitzer von %1 sind weg oder werden gelöscht, daher werden zuerst seine ownerReferences entfernt, damit der Garbage Collector es nicht löscht</translation>
    </message>
    <message>
        <source>A direct or indirect owner of %1 could not be read, so the garbage collector may be waiting to delete the object</source>
        <translation>Ein direkter oder indirekter Besitzer von %1 konnte nicht gelesen werden; der Garbage Collector wartet also vielleicht darauf, das Objekt zu löschen</translation>
    </message>
    <message>
        <source>The owners of %1 changed, so it might be deleted once its protection is lifted. Plan again.</source>
        <translation>Die Besitzer von %1 haben sich geändert, daher wird es vielleicht gelöscht, sobald sein Schutz aufgehoben ist. Planen Sie neu.</translation>
    </message>
    <message>
        <source>The protection is lifted. %1 was already gone before that.</source>
        <translation>Der Schutz ist aufgehoben. %1 war schon vorher weg.</translation>
    </message>
    <message>
        <source>%1 is not protected by Unknot.</source>
        <translation>%1 wird nicht von Unknot geschützt.</translation>
    </message>
    <message>
        <source>Lift the protection…</source>
        <translation>Schutz aufheben…</translation>
    </message>
    <message>
        <source>No data is changed. The object can be deleted again from now on.</source>
        <translation>Keine Daten werden geändert. Das Objekt lässt sich von nun an wieder löschen.</translation>
    </message>
    <message>
        <source>Preview lifting the protection against deletion, while keeping the object</source>
        <translation>Vorschau: den Löschschutz aufheben und das Objekt behalten</translation>
    </message>
    <message>
        <source>Set the size with --size.</source>
        <translation>Geben Sie die Größe mit --size an.</translation>
    </message>
    <message>
        <source>To finish, run unknotctl plan finish with this run&apos;s record ID.</source>
        <translation>Führen Sie zum Abschließen unknotctl plan finish mit der Eintrags-ID dieses Laufs aus.</translation>
    </message>
    <message>
        <source>To give up this disk, pass --give-up %1.</source>
        <translation>Um diese Disk aufzugeben, übergeben Sie --give-up %1.</translation>
    </message>
    <message>
        <source>Have a colleague review the plan and sign it with: unknotctl sign PLAN.json</source>
        <translation>Lassen Sie den Plan von jemandem aus dem Team prüfen und signieren: unknotctl sign PLAN.json</translation>
    </message>
    <message>
        <source>Check the namespace (-n). If this is the release&apos;s first install, pass --install with -f.</source>
        <translation>Prüfen Sie den Namespace (-n). Ist es die erste Installation des Release, geben Sie --install mit -f an.</translation>
    </message>
    <message>
        <source>To keep Kubernetes from erasing the data, pass --keep-only, which only sets Retain.</source>
        <translation>Damit Kubernetes die Daten nicht vernichtet, geben Sie --keep-only an. Das setzt nur Retain.</translation>
    </message>
    <message>
        <source>Lift the protection with plan unprotect.</source>
        <translation>Heben Sie den Schutz mit plan unprotect auf.</translation>
    </message>
    <message>
        <source>To wait less, lower --unbind-after.</source>
        <translation>Um kürzer zu warten, senken Sie --unbind-after.</translation>
    </message>
    <message>
        <source>impact --drain shows what a drain would run into.</source>
        <translation>impact --drain zeigt, worauf ein Drain stoßen würde.</translation>
    </message>
    <message>
        <source>First see what deleting it would affect: unknotctl impact node/NAME</source>
        <translation>Sehen Sie zuerst nach, was das Löschen betreffen würde: unknotctl impact node/NAME</translation>
    </message>
    <message>
        <source>Pass a longer --wait to allow for that.</source>
        <translation>Geben Sie dafür ein längeres --wait an.</translation>
    </message>
    <message>
        <source>Could not be determined: %1</source>
        <translation>Ließ sich nicht klären: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; contains an unresolved placeholder. Give Unknot the rendered manifests, as they will be applied</source>
        <translation>„%1“ enthält einen nicht ersetzten Platzhalter. Geben Sie Unknot die gerenderten Manifeste, so wie sie angewendet werden</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a size. Write it as Kubernetes does, such as 500Mi, 200Gi or 2Ti.</source>
        <translation>„%1“ ist keine Größe. Schreiben Sie sie wie in Kubernetes, etwa 500Mi, 200Gi oder 2Ti.</translation>
    </message>
    <message>
        <source>the source holds no complete list of %1</source>
        <translation>die Quelle enthält keine vollständige Liste von %1</translation>
    </message>
    <message>
        <source>The history in %1 cannot be used: %2</source>
        <translation>Der Verlauf in %1 ist nicht nutzbar: %2</translation>
    </message>
    <message>
        <source>The history in %1 is from a newer Unknot.</source>
        <translation>Der Verlauf in %1 stammt von einem neueren Unknot.</translation>
    </message>
    <message>
        <source>an entry is not JSON</source>
        <translation>ein Eintrag ist kein JSON</translation>
    </message>
    <message>
        <source>I checked that the machine is off</source>
        <translation>Ich habe geprüft, dass die Maschine aus ist</translation>
    </message>
    <message>
        <source>I accept that the pod starts without its data</source>
        <translation>Ich nehme hin, dass der Pod ohne seine Daten startet</translation>
    </message>
    <message>
        <source>I accept that no other replica has this data</source>
        <translation>Ich nehme hin, dass kein Replikat diese Daten hat</translation>
    </message>
    <message>
        <source>I accept that the application loses data</source>
        <translation>Ich nehme hin, dass die Anwendung Daten verliert</translation>
    </message>
    <message>
        <source>I accept that fewer copies are left</source>
        <translation>Ich nehme hin, dass weniger Kopien bleiben</translation>
    </message>
    <message>
        <source>I accept that the newer writes stay behind</source>
        <translation>Ich nehme hin, dass neuere Daten zurückbleiben</translation>
    </message>
    <message>
        <source>I do not want to wait for the node</source>
        <translation>Ich will nicht auf den Node warten</translation>
    </message>
    <message>
        <source>I accept the downtime</source>
        <translation>Ich nehme die Ausfallzeit hin</translation>
    </message>
    <message>
        <source>I have read this warning, and accept it</source>
        <translation>Ich habe diese Warnung gelesen und nehme sie hin</translation>
    </message>
    <message>
        <source>Any claim may then take an old disk that was freed, and write over its data.</source>
        <translation>Danach kann jeder Claim eine freigegebene alte Disk nehmen und ihre Daten überschreiben.</translation>
    </message>
    <message>
        <source>The warnings say what else is at stake.</source>
        <translation>Was sonst auf dem Spiel steht, sagen die Warnungen.</translation>
    </message>
    <message>
        <source>The name was not typed, or does not match.</source>
        <translation>Der Name wurde nicht eingegeben oder stimmt nicht.</translation>
    </message>
    <message>
        <source>The plan names no fix that this version of Unknot knows.</source>
        <translation>Der Plan nennt keine Behebung, die diese Version von Unknot kennt.</translation>
    </message>
    <message>
        <source>the step &quot;%1&quot; now applies to an object with another UID, or has other content</source>
        <translation>der Schritt „%1“ betrifft jetzt ein Objekt mit anderer UID oder hat einen anderen Inhalt</translation>
    </message>
    <message>
        <source>it now concerns a different group of pods</source>
        <translation>es betrifft jetzt eine andere Gruppe von Pods</translation>
    </message>
    <message>
        <source>Rule set %1 does not know the recorded request for %2.</source>
        <translation>Regelsatz %1 kennt die aufgezeichnete Anfrage für %2 nicht.</translation>
    </message>
    <message>
        <source>The recorded outcome is %1, but the record contains no proven plan.</source>
        <translation>Das aufgezeichnete Ergebnis ist %1, aber der Eintrag enthält keinen bewiesenen Plan.</translation>
    </message>
    <message>
        <source>It contains a plan or a write to the cluster, but no verdict.</source>
        <translation>Er enthält einen Plan oder einen Schreibzugriff auf den Cluster, aber kein Urteil.</translation>
    </message>
    <message>
        <source>No verdict can be derived from the recorded evidence: %1</source>
        <translation>Aus den erfassten Belegen lässt sich kein Urteil ableiten: %1</translation>
    </message>
    <message>
        <source>Its %1 was made under rule set %2, and today&apos;s rules give a different result. To reproduce it exactly, use the Unknot release at commit %3.</source>
        <translation>Der Teil %1 entstand unter Regelsatz %2, und die heutigen Regeln ergeben etwas anderes. Um ihn genau nachzuvollziehen, nutzen Sie das Unknot-Release mit dem Commit %3.</translation>
    </message>
    <message>
        <source>The recorded %1 does not match what follows from the evidence.</source>
        <translation>Der aufgezeichnete Teil „%1“ entspricht nicht dem, was die Belege ergeben.</translation>
    </message>
    <message>
        <source>The signatures are for the digest %1, which is not the digest of this exact plan. That is expected if the plan ran in a queue, or after a harmless change. Compare the plan with the signed file.</source>
        <translation>Die Signaturen gelten für den Digest %1, und das ist nicht der Digest genau dieses Plans. Das ist zu erwarten, wenn der Plan in einer Warteschlange lief, oder nach einer harmlosen Änderung. Vergleichen Sie den Plan mit der signierten Datei.</translation>
    </message>
    <message>
        <source>The write %1 %2 is not part of its plan.</source>
        <translation>Der Schreibzugriff %1 %2 gehört nicht zu seinem Plan.</translation>
    </message>
    <message>
        <source>Its %1 is worded differently than this version of Unknot would word it.</source>
        <translation>Der Teil %1 ist anders formuliert, als diese Version von Unknot ihn formulieren würde.</translation>
    </message>
    <message>
        <source>The %1 (entry %2) was changed: its hash does not match.</source>
        <translation>„%1“ (Zeile %2) wurde geändert: Der Hash passt nicht.</translation>
    </message>
    <message>
        <source>The plan&apos;s steps and warnings match its digest. The digest does not cover the plan&apos;s wording or its kubectl commands. The proof was not checked, because that needs the cluster.</source>
        <translation>Die Schritte und Warnungen des Plans passen zu seinem Digest. Der Digest deckt weder die Formulierungen noch die kubectl-Befehle ab. Der Beweis wurde nicht geprüft, denn dazu braucht es den Cluster.</translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) {has|have} no final entry: the run was interrupted, or the end of the record was cut off.</source>
        <translation>
            <numerusform>%n Eintrag hat keine Schlusszeile: Der Lauf wurde unterbrochen, oder das Ende des Eintrags wurde abgeschnitten.</numerusform>
            <numerusform>%n Einträge haben keine Schlusszeile: Der Lauf wurde unterbrochen, oder das Ende des Eintrags wurde abgeschnitten.</numerusform>
        </translation>
    </message>
    <message>
        <source>The following parts are verified only by their hashes.</source>
        <translation>Die folgenden Teile sind nur durch ihre Hashes geprüft.</translation>
    </message>
    <message>
        <source>Unknot needs the Graphviz program dot to draw graphs, and did not find it. Install graphviz.</source>
        <translation>Unknot braucht das Graphviz-Programm dot, um Graphen zu zeichnen, und hat es nicht gefunden. Installieren Sie graphviz.</translation>
    </message>
    <message>
        <source>Incidents, each with the command for its report:</source>
        <translation>Vorfälle, jeweils mit dem Befehl für den Bericht:</translation>
    </message>
    <message>
        <source>not over yet</source>
        <translation>noch nicht vorbei</translation>
    </message>
    <message>
        <source>over after %1</source>
        <translation>vorbei nach %1</translation>
    </message>
    <message>
        <source>Unknot last looked at %1. It keeps a history only while the window or scan --watch is open.</source>
        <translation>Unknot hat zuletzt am %1 nachgesehen. Es führt den Verlauf nur, solange das Fenster oder scan --watch offen ist.</translation>
    </message>
    <message>
        <source>The kubectl commands leave out Unknot&apos;s safeguards: the Lease that locks out other fixes, the checks and UID locks at each step, retries, time limits, the clean-up after a failure, Events and the audit record. They do not use the admission policy that keeps Retain, and they do not put an old reclaim policy back.</source>
        <translation>Den kubectl-Befehlen fehlen die Absicherungen von Unknot: die Lease, die andere Behebungen aussperrt, die Prüfungen und UID-Sperren bei jedem Schritt, Wiederholungen, Zeitlimits, das Aufräumen nach einem Fehler, Events und der Audit-Eintrag. Sie nutzen die Admission-Policy nicht, die Retain erhält, und stellen keine alte Reclaim-Policy wieder her.</translation>
    </message>
    <message numerus="yes">
        <source>Passed: what was read has no finding at or above %1, not counting %n accepted finding(s).</source>
        <translation>
            <numerusform>Bestanden: In dem, was gelesen wurde, gibt es keinen Befund ab %1 (%n akzeptierter Befund ist nicht mitgezählt).</numerusform>
            <numerusform>Bestanden: In dem, was gelesen wurde, gibt es keinen Befund ab %1 (%n akzeptierte Befunde sind nicht mitgezählt).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>However, %n pod(s) {is|are} down for reasons that Unknot does not report as findings.</source>
        <translation>
            <numerusform>Allerdings ist %n Pod aus Gründen ausgefallen, die Unknot nicht als Befund meldet.</numerusform>
            <numerusform>Allerdings sind %n Pods aus Gründen ausgefallen, die Unknot nicht als Befund meldet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Failed: %n finding(s) at or above %1. To accept {it|one}, add its line to the file that you pass to --accepted-findings:</source>
        <translation>
            <numerusform>Fehlgeschlagen: %n Befund ab %1. Um ihn zu akzeptieren, tragen Sie seine Zeile in die Datei für --accepted-findings ein:</numerusform>
            <numerusform>Fehlgeschlagen: %n Befunde ab %1. Um einen zu akzeptieren, tragen Sie seine Zeile in die Datei für --accepted-findings ein:</numerusform>
        </translation>
    </message>
    <message>
        <source>Not passed: some kinds of object were not read, and they could hide a finding at or above %1. To pass without reading a kind, add its line to the file that you pass to --accepted-findings:</source>
        <translation>Nicht bestanden: Manche Objektarten wurden nicht gelesen und könnten einen Befund ab %1 verbergen. Um ohne eine dieser Arten zu bestehen, tragen Sie ihre Zeile in die Datei für --accepted-findings ein:</translation>
    </message>
    <message>
        <source>Another cause: %1</source>
        <translation>Weitere Ursache: %1</translation>
    </message>
    <message numerus="yes">
        <source>-o json lists {the|all} %n root cause(s).</source>
        <translation>
            <numerusform>-o json listet %n Ursache auf.</numerusform>
            <numerusform>-o json listet alle %n Ursachen auf.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 waits for %2 (the deadlock is broken here: this unbound claim does not block the unbind)</source>
        <translation>%1 wartet auf %2 (hier wird der Deadlock aufgelöst: Dieser ungebundene Claim blockiert den Unbind nicht)</translation>
    </message>
    <message numerus="yes">
        <source>-o json lists {the|all} %n node(s).</source>
        <translation>
            <numerusform>-o json listet %n Node auf.</numerusform>
            <numerusform>-o json listet alle %n Nodes auf.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not every condition for an unbind is met</source>
        <translation>Nicht jede Bedingung für ein Unbind ist erfüllt</translation>
    </message>
    <message>
        <source>The source has no list of %1, so %2. To collect: %3</source>
        <translation>Die Quelle enthält keine Liste von %1. Folge: %2. Zum Erfassen: %3</translation>
    </message>
    <message>
        <source>Old data kept on</source>
        <translation>Alte Daten liegen auf</translation>
    </message>
    <message>
        <source>Not begun</source>
        <translation>Nicht begonnen</translation>
    </message>
    <message>
        <source>The signature by %1 does not match the plan.</source>
        <translation>Die Signatur von %1 passt nicht zum Plan.</translation>
    </message>
    <message>
        <source>The record names %1 as a signer of its plan, but the allowed-signers file %2 does not confirm that.</source>
        <translation>Der Eintrag nennt %1 als Unterzeichner seines Plans, aber die Datei der erlaubten Unterzeichner (%2) bestätigt das nicht.</translation>
    </message>
    <message>
        <source>Without an allowed-signers file, Unknot cannot check that this key belongs to %1.</source>
        <translation>Ohne eine Datei der erlaubten Unterzeichner kann Unknot nicht prüfen, ob dieser Schlüssel %1 gehört.</translation>
    </message>
    <message>
        <source>The report has fields that Unknot did not write and that no hash or signature covers: %1.</source>
        <translation>Der Bericht hat Felder, die Unknot nicht geschrieben hat und die weder ein Hash noch eine Signatur abdeckt: %1.</translation>
    </message>
    <message>
        <source>Could not create a temporary folder: %1</source>
        <translation>Es lässt sich kein temporärer Ordner anlegen: %1</translation>
    </message>
    <message>
        <source>The key must be the path of a readable file.</source>
        <translation>Als Schlüssel muss der Pfad einer lesbaren Datei angegeben werden.</translation>
    </message>
    <message>
        <source>Node %1 runs %2, which already uses host port %3</source>
        <translation>Auf Node %1 läuft %2 und belegt bereits den Host-Port %3</translation>
    </message>
    <message>
        <source>%1&apos;s anti-affinity keeps it apart from %2 (topology key %3), which rules out node %4</source>
        <translation>Die Anti-Affinität von %1 hält ihn von %2 fern (Topologie-Schlüssel %3), was Node %4 ausschließt</translation>
    </message>
    <message>
        <source>No host port or anti-affinity term keeps the pod off this node</source>
        <translation>Weder ein Host-Port noch eine Anti-Affinität hält den Pod von diesem Node fern</translation>
    </message>
    <message>
        <source>No simple anti-affinity term keeps the pod away from a pod on this node</source>
        <translation>Keine einfache Anti-Affinitätsregel hält den Pod von einem Pod auf diesem Node fern</translation>
    </message>
    <message>
        <source>The node is not cordoned</source>
        <translation>Der Node ist nicht gesperrt (Cordon)</translation>
    </message>
    <message>
        <source>The node is cordoned, but the pod tolerates that</source>
        <translation>Der Node ist gesperrt (Cordon), aber der Pod toleriert das</translation>
    </message>
    <message>
        <source>The node is not down</source>
        <translation>Der Node ist nicht ausgefallen</translation>
    </message>
    <message>
        <source>The node is not ready, but the pod tolerates that without a time limit</source>
        <translation>Der Node ist nicht bereit, aber der Pod toleriert das unbefristet</translation>
    </message>
    <message>
        <source>Nothing proves that %2 cannot run on node %1</source>
        <translation>Nichts beweist, dass %2 nicht auf Node %1 laufen kann</translation>
    </message>
    <message>
        <source>The claim is being deleted, so its pod will not have this disk at its next restart</source>
        <translation>Der Claim wird gelöscht, daher hat sein Pod diese Disk beim nächsten Neustart nicht mehr</translation>
    </message>
    <message>
        <source>The data will be erased, because the claim is being deleted</source>
        <translation>Die Daten werden vernichtet, weil der Claim gerade gelöscht wird</translation>
    </message>
    <message>
        <source>The data will be erased: %1 is being deleted, and that deletes the claim too</source>
        <translation>Die Daten werden vernichtet: %1 wird gerade gelöscht, und damit auch der Claim</translation>
    </message>
    <message>
        <source>Every node that can reach this disk is down</source>
        <translation>Jeder Node, der diese Disk erreichen kann, ist ausgefallen</translation>
    </message>
    <message>
        <source>A pod of %1 can be unbound only under the extended rules.</source>
        <translation>Ein Unbind ist für einen Pod von %1 nur mit den erweiterten Regeln möglich.</translation>
    </message>
    <message>
        <source>Unknot knows of nothing that would recreate this pod&apos;s claims. Follow the procedure of its operator.</source>
        <translation>Unknot kennt nichts, was die Claims dieses Pods neu erstellen würde. Folgen Sie der Anleitung seines Operators.</translation>
    </message>
    <message>
        <source>Scheduling %1 failed, but not for lack of a suitable node</source>
        <translation>Das Scheduling von %1 ist gescheitert, aber nicht, weil ein passender Node fehlt</translation>
    </message>
    <message>
        <source>%1 is managed by %2, and the scheduler finds no node for it</source>
        <translation>%1 wird von %2 verwaltet, und der Scheduler findet keinen Node für ihn</translation>
    </message>
    <message>
        <source>%1 belongs to a StatefulSet, and the scheduler finds no node for it</source>
        <translation>%1 gehört zu einem StatefulSet, und der Scheduler findet keinen Node für ihn</translation>
    </message>
    <message>
        <source>No label selector excludes the pod</source>
        <translation>Kein Label-Selektor schließt den Pod aus</translation>
    </message>
    <message>
        <source>It is unknown how long %1 has been unschedulable</source>
        <translation>Es ist unbekannt, seit wann %1 nicht einplanbar ist</translation>
    </message>
    <message>
        <source>the kubelet does not measure hostPath or block volumes</source>
        <translation>das Kubelet misst keine hostPath- oder Block-Volumes</translation>
    </message>
    <message>
        <source>no running pod mounts it, or its driver does not report usage</source>
        <translation>kein laufender Pod hängt ihn ein, oder sein Treiber meldet keine Belegung</translation>
    </message>
    <message>
        <source>At its present rate it will be full in %1</source>
        <translation>Beim jetzigen Tempo reicht der Platz noch %1</translation>
    </message>
    <message>
        <source>Volume %1 was freed for any claim to use, so the wrong pod could get it and its data</source>
        <translation>Volume %1 wurde für beliebige Claims freigegeben, daher könnte der falsche Pod es samt seinen Daten bekommen</translation>
    </message>
    <message>
        <source>Wait until the volume is bound again, or reserve or delete it by hand. To accept the risk, remove Unknot&apos;s leftover annotations (plan clear-marks).</source>
        <translation>Warten Sie, bis das Volume wieder gebunden ist, oder reservieren oder löschen Sie es von Hand. Um das Risiko zu akzeptieren, entfernen Sie die übrig gebliebenen Annotationen von Unknot (plan clear-marks).</translation>
    </message>
    <message>
        <source>Pods are stuck with disks on several nodes at once, which looks like a wide outage. Bring those nodes back. If you know that they are lost for good, override this gate and give a reason.</source>
        <translation>Pods hängen mit Disks auf mehreren Nodes zugleich fest, das sieht nach einem größeren Ausfall aus. Bringen Sie diese Nodes zurück. Wenn Sie wissen, dass sie endgültig verloren sind, übergehen Sie dieses Gate mit einer Begründung.</translation>
    </message>
    <message>
        <source>The check for an outage of several nodes (Gate 2) counted only the brokers that it could see: %1.</source>
        <translation>Die Prüfung auf einen Ausfall mehrerer Nodes (Gate 2) hat nur die sichtbaren Broker gezählt: %1.</translation>
    </message>
    <message>
        <source>stuck pods have their disks on several different nodes</source>
        <translation>hängende Pods haben ihre Disks auf mehreren verschiedenen Nodes</translation>
    </message>
    <message>
        <source>this does not look like an outage of several nodes</source>
        <translation>das sieht nicht nach einem Ausfall mehrerer Nodes aus</translation>
    </message>
    <message>
        <source>%1 has an annotation that pauses unbinds</source>
        <translation>%1 hat eine Annotation, die Unbinds pausiert</translation>
    </message>
    <message>
        <source>The source has no list of %1, so Unknot cannot see whether unbinds were paused there.</source>
        <translation>Die Quelle enthält keine Liste von %1, daher sieht Unknot nicht, ob Unbinds dort pausiert wurden.</translation>
    </message>
    <message>
        <source>Claim %1 has no volume yet, and that blocks the unbind</source>
        <translation>Claim %1 hat noch kein Volume, und das blockiert den Unbind</translation>
    </message>
    <message>
        <source>It belongs to no pod of this application. If it is left over, delete it by hand.</source>
        <translation>Er gehört zu keinem Pod dieser Anwendung. Falls er ein Überbleibsel ist, löschen Sie ihn von Hand.</translation>
    </message>
    <message>
        <source>Claim %1 does not block the unbind: it is left over, and no pod uses it</source>
        <translation>Claim %1 blockiert den Unbind nicht: Er ist übrig geblieben, und kein Pod nutzt ihn</translation>
    </message>
    <message>
        <source>With %1, every claim without a volume blocks the unbind. Without that option, Unknot checks whether this claim can be exempt.</source>
        <translation>Mit %1 blockiert jeder Claim ohne Volume den Unbind. Ohne diese Option prüft Unknot, ob dieser Claim ausgenommen werden kann.</translation>
    </message>
    <message>
        <source>Claim %1 does not block the unbind: it has no volume only because %2 has no node</source>
        <translation>Claim %1 blockiert den Unbind nicht: Ihm fehlt nur deshalb ein Volume, weil %2 keinen Node hat</translation>
    </message>
    <message>
        <source>%1. Wait for the claim to get a volume, or find out why it does not.</source>
        <translation>%1. Warten Sie, bis der Claim ein Volume bekommt, oder klären Sie, warum das nicht geschieht.</translation>
    </message>
    <message numerus="yes">
        <source>%n more unbound claim(s) {passes|pass} the same checks, and {does|do} not block the unbind</source>
        <translation>
            <numerusform>%n weiterer ungebundener Claim besteht dieselben Prüfungen und blockiert den Unbind nicht</numerusform>
            <numerusform>%n weitere ungebundene Claims bestehen dieselben Prüfungen und blockieren den Unbind nicht</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more unbound claim(s) {blocks|block} the unbind</source>
        <translation>
            <numerusform>%n weiterer ungebundener Claim blockiert den Unbind</numerusform>
            <numerusform>%n weitere ungebundene Claims blockieren den Unbind</numerusform>
        </translation>
    </message>
    <message>
        <source>every claim of this application has a volume</source>
        <translation>jeder Claim dieser Anwendung hat ein Volume</translation>
    </message>
    <message>
        <source>no unbound claim of this application blocks the unbind</source>
        <translation>kein ungebundener Claim dieser Anwendung blockiert den Unbind</translation>
    </message>
    <message>
        <source>a claim of this application has no volume yet</source>
        <translation>ein Claim dieser Anwendung hat noch kein Volume</translation>
    </message>
    <message>
        <source>The replicas of one application may give up their disks only one at a time, never together.</source>
        <translation>Die Replikate einer Anwendung dürfen ihre Disks nur nacheinander aufgeben, nie zugleich.</translation>
    </message>
    <message>
        <source>If disks on several nodes are out of reach, those nodes may still come back. Unbinding them all would leave too many replicas empty.</source>
        <translation>Sind Disks auf mehreren Nodes unerreichbar, können diese Nodes noch zurückkommen. Ein Unbind für alle würde zu viele Replikate leer starten lassen.</translation>
    </message>
    <message>
        <source>A claim without a volume may belong to a replica that is still being replaced, so it blocks the unbind. It is exempt from this if it only waits for a stuck pod.</source>
        <translation>Ein Claim ohne Volume kann zu einem Replikat gehören, das gerade ersetzt wird, und blockiert deshalb den Unbind. Davon ist er ausgenommen, wenn er nur auf einen hängenden Pod wartet.</translation>
    </message>
    <message>
        <source>If an earlier unbind freed a volume for any claim to use, one replica could get another replica&apos;s data.</source>
        <translation>Hat ein früherer Unbind ein Volume für beliebige Claims freigegeben, könnte ein Replikat die Daten eines anderen bekommen.</translation>
    </message>
    <message>
        <source>not passed, because the facts that it checks are unknown</source>
        <translation>nicht bestanden, weil die nötigen Angaben fehlen</translation>
    </message>
    <message>
        <source>no other unbind of this application is under way</source>
        <translation>für diese Anwendung läuft kein anderer Unbind</translation>
    </message>
    <message>
        <source>another unbind of this application is under way</source>
        <translation>für diese Anwendung läuft ein anderer Unbind</translation>
    </message>
    <message>
        <source>Claim %1 of this instance would stay, and CloudNativePG cannot replace only some of an instance&apos;s claims</source>
        <translation>Claim %1 dieser Instanz bliebe bestehen, und CloudNativePG kann nicht nur einen Teil der Claims einer Instanz ersetzen</translation>
    </message>
    <message>
        <source>Set that claim&apos;s volume to Retain, delete the claim by hand, and plan again.</source>
        <translation>Setzen Sie das Volume dieses Claims auf Retain, löschen Sie den Claim von Hand und planen Sie erneut.</translation>
    </message>
    <message>
        <source>Claim %1 lacks the labels or the owner that a claim of instance %2 should have</source>
        <translation>Claim %1 fehlen die Labels oder der Besitzer, die ein Claim der Instanz %2 haben müsste</translation>
    </message>
    <message numerus="yes">
        <source>CloudNativePG will bring %1 back to %n instance(s), using new claims</source>
        <translation>
            <numerusform>CloudNativePG bringt %1 mit neuen Claims wieder auf %n Instanz</numerusform>
            <numerusform>CloudNativePG bringt %1 mit neuen Claims wieder auf %n Instanzen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1. Unknot cannot see whether a Job has failed: %2</source>
        <translation>%1. Unknot kann nicht sehen, ob ein Job fehlgeschlagen ist: %2</translation>
    </message>
    <message>
        <source>CloudNativePG makes no new instance until %1 is Ready, unless that instance is fenced in CloudNativePG</source>
        <translation>CloudNativePG erstellt keine neue Instanz, bis %1 Ready ist, es sei denn, diese Instanz ist in CloudNativePG abgeriegelt (fenced)</translation>
    </message>
    <message>
        <source>The ordinal of %1 is outside the range of StatefulSet %2, so the pod would not be recreated</source>
        <translation>Die Ordinalzahl von %1 liegt außerhalb des Bereichs von StatefulSet %2, daher würde der Pod nicht neu erstellt</translation>
    </message>
    <message>
        <source>%1 is a KRaft controller, and restarting it on an empty disk can lose Kafka&apos;s committed metadata</source>
        <translation>%1 ist ein KRaft-Controller, und sein Neustart mit leerer Disk kann bestätigte Metadaten von Kafka kosten</translation>
    </message>
    <message>
        <source>The labels of %1 do not rule out that it is a KRaft controller</source>
        <translation>Die Labels von %1 schließen nicht aus, dass er ein KRaft-Controller ist</translation>
    </message>
    <message>
        <source>%1 is a broker, and not a KRaft controller</source>
        <translation>%1 ist ein Broker und kein KRaft-Controller</translation>
    </message>
    <message>
        <source>This will not resolve itself. Remove Unknot&apos;s leftover annotations (plan clear-marks).</source>
        <translation>Das erledigt sich nicht von selbst. Entfernen Sie die übrig gebliebenen Annotationen von Unknot (plan clear-marks).</translation>
    </message>
    <message>
        <source>Wait for that unbind to finish, or plan it again for its pod. If that pod is gone for good, remove Unknot&apos;s leftover annotations (plan clear-marks).</source>
        <translation>Warten Sie das Ende dieses Unbinds ab oder planen Sie ihn für seinen Pod neu. Ist der Pod endgültig weg, entfernen Sie die übrig gebliebenen Annotationen von Unknot (plan clear-marks).</translation>
    </message>
    <message>
        <source>Claim %1 was removed together with its instance</source>
        <translation>Claim %1 wurde zusammen mit seiner Instanz entfernt</translation>
    </message>
    <message>
        <source>An unbind deleted claim %1, and it has not been recreated yet</source>
        <translation>Ein Unbind hat Claim %1 gelöscht, und er wurde noch nicht neu erstellt</translation>
    </message>
    <message>
        <source>An unbind was started for claim %1, but never deleted it</source>
        <translation>Für Claim %1 wurde ein Unbind begonnen, der ihn aber nie gelöscht hat</translation>
    </message>
    <message>
        <source>Claim %1 was recreated after an unbind, and has no new volume yet</source>
        <translation>Claim %1 wurde nach einem Unbind neu erstellt und hat noch kein neues Volume</translation>
    </message>
    <message>
        <source>The volume is tied to the hostname %1</source>
        <translation>Das Volume ist auf den Hostnamen %1 festgelegt</translation>
    </message>
    <message>
        <source>The volume is tied to nodes that match %1</source>
        <translation>Das Volume ist auf Nodes festgelegt, die zu %1 passen</translation>
    </message>
    <message>
        <source>Unknot cannot evaluate the volume&apos;s node affinity, because it is not made of node labels alone</source>
        <translation>Unknot kann die Node-Affinität des Volumes nicht auswerten, weil sie nicht nur aus Node-Labels besteht</translation>
    </message>
    <message>
        <source>Unknot cannot evaluate the volume&apos;s node affinity, because it is not a plain list of hostnames</source>
        <translation>Unknot kann die Node-Affinität des Volumes nicht auswerten, weil sie keine einfache Liste von Hostnamen ist</translation>
    </message>
    <message>
        <source>Claim %1 is tied to a node that the pod cannot use</source>
        <translation>Claim %1 ist auf einen Node festgelegt, den der Pod nicht nutzen kann</translation>
    </message>
    <message>
        <source>Claim %1 is not shown to be tied to a node that the pod cannot use</source>
        <translation>Claim %1 ist nicht nachweislich auf einen Node festgelegt, den der Pod nicht nutzen kann</translation>
    </message>
    <message>
        <source>It is unknown whether claim %1 is tied to a node that the pod cannot use</source>
        <translation>Es ist unbekannt, ob Claim %1 auf einen Node festgelegt ist, den der Pod nicht nutzen kann</translation>
    </message>
    <message>
        <source>This checks whether the claim&apos;s disk is on a node where the pod cannot run.</source>
        <translation>Hier wird geprüft, ob die Disk des Claims auf einem Node liegt, auf dem der Pod nicht laufen kann.</translation>
    </message>
    <message>
        <source>A disk ties %1 to a node that it cannot use</source>
        <translation>Eine Disk legt %1 auf einen Node fest, den er nicht nutzen kann</translation>
    </message>
    <message>
        <source>It is unknown whether a disk ties %1 to a node that it cannot use</source>
        <translation>Es ist unbekannt, ob eine Disk %1 auf einen Node festlegt, den er nicht nutzen kann</translation>
    </message>
    <message>
        <source>No single node can reach all the disks of %1</source>
        <translation>Kein einzelner Node erreicht alle Disks von %1</translation>
    </message>
    <message>
        <source>None of %1&apos;s own claims is shown to tie it to a node that it cannot use</source>
        <translation>Kein eigener Claim von %1 legt ihn nachweislich auf einen Node fest, den er nicht nutzen kann</translation>
    </message>
    <message>
        <source>Nothing shows that giving up a disk would help. Look for another cause, such as a lack of CPU or memory, or a taint.</source>
        <translation>Es ist nicht belegt, dass das Aufgeben einer Disk hilft. Suchen Sie eine andere Ursache, etwa zu wenig CPU oder Arbeitsspeicher oder einen Taint.</translation>
    </message>
    <message>
        <source>Unknot found nothing in what it read that keeps StatefulSet %1 from creating the pod</source>
        <translation>Unknot hat in dem, was es gelesen hat, nichts gefunden, was StatefulSet %1 am Anlegen des Pods hindert</translation>
    </message>
    <message>
        <source>The claim belongs to a replica that StatefulSet %1 should still have</source>
        <translation>Der Claim gehört zu einem Replikat, das StatefulSet %1 noch haben soll</translation>
    </message>
    <message>
        <source>The claim&apos;s name matches no StatefulSet&apos;s volume claim template</source>
        <translation>Der Name des Claims passt zu keinem Claim-Template eines StatefulSets</translation>
    </message>
    <message>
        <source>Its operator creates the new pod and claims, and Unknot assumes that they will be like the old ones</source>
        <translation>Der Operator legt den neuen Pod und die Claims an, und Unknot nimmt an, dass sie den alten gleichen</translation>
    </message>
    <message>
        <source>Unknot did not check whether the new claim&apos;s dataSource can be copied</source>
        <translation>Unknot hat nicht geprüft, ob sich die dataSource des neuen Claims kopieren lässt</translation>
    </message>
    <message>
        <source>The pod will not start empty: it gets whatever is on volume %1, which is reserved for claim %2.</source>
        <translation>Der Pod startet nicht leer: Er bekommt den Inhalt von Volume %1, das für Claim %2 reserviert ist.</translation>
    </message>
    <message>
        <source>Claim %1 binds before the pod is scheduled, and could get the free volume %2, which is where the pod cannot run: %3</source>
        <translation>Claim %1 wird gebunden, bevor der Pod eingeplant ist, und könnte das freie Volume %2 bekommen. Dort kann der Pod nicht laufen: %3</translation>
    </message>
    <message>
        <source>Claim %1 binds before the pod is scheduled, so its provisioner may choose a node where the pod cannot run</source>
        <translation>Claim %1 wird gebunden, bevor der Pod eingeplant ist, daher wählt sein Provisioner vielleicht einen Node, auf dem der Pod nicht laufen kann</translation>
    </message>
    <message>
        <source>The volume is a node&apos;s local disk</source>
        <translation>Das Volume ist die lokale Disk eines Nodes</translation>
    </message>
    <message>
        <source>Unknot never unbinds a network disk. %1</source>
        <translation>Für eine Netzwerk-Disk gibt es nie einen Unbind. %1</translation>
    </message>
    <message>
        <source>Unknot does not know this disk&apos;s driver, so it cannot tell whether the data survives the loss of a node. Add a node that can reach the disk, or make room on one. %1</source>
        <translation>Unknot kennt den Treiber dieser Disk nicht und weiß daher nicht, ob die Daten den Verlust eines Nodes überstehen. Fügen Sie einen Node hinzu, der die Disk erreicht, oder schaffen Sie auf einem solchen Platz. %1</translation>
    </message>
    <message>
        <source>The volume of claim %1 has no pending deletion that would keep it from being attached</source>
        <translation>Für das Volume von Claim %1 läuft keine Löschung, die das Anhängen verhindern würde</translation>
    </message>
    <message>
        <source>the volume of claim %1 is being deleted, so attaching it again might fail</source>
        <translation>das Volume von Claim %1 wird gelöscht und lässt sich vielleicht nicht erneut anhängen</translation>
    </message>
    <message>
        <source>Volume %1 is already being deleted, so its PersistentVolume would disappear with claim %2 in spite of Retain</source>
        <translation>Volume %1 wird bereits gelöscht, daher verschwände sein PersistentVolume trotz Retain mit Claim %2</translation>
    </message>
    <message>
        <source>No other pod blocks the deletion of claim %1, and its volume is not being deleted</source>
        <translation>Kein anderer Pod blockiert das Löschen von Claim %1, und sein Volume wird nicht gelöscht</translation>
    </message>
    <message>
        <source>No node can reach both this disk and %1</source>
        <translation>Kein Node erreicht sowohl diese Disk als auch %1</translation>
    </message>
    <message>
        <source>An unfinished unbind already gave up claim %1, and no remaining claim is shown to tie the pod to a node that it cannot use</source>
        <translation>Ein nicht abgeschlossener Unbind hat Claim %1 bereits aufgegeben, und kein übriger Claim legt den Pod nachweislich auf einen Node fest, den er nicht nutzen kann</translation>
    </message>
    <message>
        <source>It can be normal for a pod to wait a short while, and that is no reason to give up a disk.</source>
        <translation>Dass ein Pod kurz wartet, kann normal sein und ist kein Grund, eine Disk aufzugeben.</translation>
    </message>
    <message>
        <source>This checks the cause. Kubernetes cannot move a local disk, so on another node the pod needs a new one.</source>
        <translation>Hier wird die Ursache geprüft. Kubernetes kann eine lokale Disk nicht verschieben, daher braucht der Pod auf einem anderen Node eine neue.</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>nicht beendet</translation>
    </message>
    <message>
        <source>too early</source>
        <translation>zu früh</translation>
    </message>
    <message>
        <source>blocked for now</source>
        <translation>vorerst blockiert</translation>
    </message>
    <message>
        <source>cause not confirmed</source>
        <translation>Ursache unbestätigt</translation>
    </message>
    <message>
        <source>cause confirmed</source>
        <translation>Ursache bestätigt</translation>
    </message>
    <message numerus="yes">
        <source>Cause confirmed. The old data can be overwritten, and the pod starts empty: make sure that other replicas have its data. The fix deletes %n claim(s) (%1). Each volume that is already set to Retain is freed, so that any claim can take it.</source>
        <translation>
            <numerusform>Ursache bestätigt. Die alten Daten können überschrieben werden, und der Pod startet leer: Stellen Sie sicher, dass andere Replikate seine Daten haben. Die Behebung löscht %n Claim (%1). Jedes Volume, das schon auf Retain steht, wird freigegeben, sodass ein beliebiger Claim es bekommen kann.</numerusform>
            <numerusform>Ursache bestätigt. Die alten Daten können überschrieben werden, und der Pod startet leer: Stellen Sie sicher, dass andere Replikate seine Daten haben. Die Behebung löscht %n Claims (%1). Jedes Volume, das schon auf Retain steht, wird freigegeben, sodass ein beliebiger Claim es bekommen kann.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cause confirmed. After the fix the pod starts empty, so make sure that other replicas have its data. The fix deletes %n claim(s) (%1). It erases no disk, but an old disk can be read only while its node exists.</source>
        <translation>
            <numerusform>Ursache bestätigt. Nach der Behebung startet der Pod leer. Stellen Sie also sicher, dass andere Replikate seine Daten haben. Die Behebung löscht %n Claim (%1). Sie löscht keine Disk, aber eine alte Disk ist nur lesbar, solange es ihren Node gibt.</numerusform>
            <numerusform>Ursache bestätigt. Nach der Behebung startet der Pod leer. Stellen Sie also sicher, dass andere Replikate seine Daten haben. Die Behebung löscht %n Claims (%1). Sie löscht keine Disk, aber eine alte Disk ist nur lesbar, solange es ihren Node gibt.</numerusform>
        </translation>
    </message>
    <message>
        <source>You can resume the unbind. Finishing it deletes no further claim.</source>
        <translation>Sie können den Unbind fortsetzen. Dabei wird kein weiterer Claim gelöscht.</translation>
    </message>
    <message>
        <source>A safety check blocks the unbind for now: Gate %1 (%2).</source>
        <translation>Eine Sicherheitsprüfung blockiert den Unbind vorerst: Gate %1 (%2).</translation>
    </message>
    <message>
        <source>It is too early for an unbind.</source>
        <translation>Für einen Unbind ist es noch zu früh.</translation>
    </message>
    <message>
        <source>Not eligible for an unbind.</source>
        <translation>Ein Unbind kommt nicht infrage.</translation>
    </message>
    <message>
        <source>Cause not confirmed.</source>
        <translation>Ursache nicht bestätigt.</translation>
    </message>
    <message>
        <source>so many pods need a node at once that one may take the room that another needs</source>
        <translation>es brauchen so viele Pods zugleich einen Node, dass einer den Platz nehmen kann, den ein anderer braucht</translation>
    </message>
    <message>
        <source>pod affinity requires %1 to run near %2, which also has to move</source>
        <translation>die Pod-Affinität verlangt, dass %1 nahe bei %2 läuft, der ebenfalls umziehen muss</translation>
    </message>
    <message>
        <source>%1 may stay Pending, because its topology spread constraint still counts a lost node until the Node object is deleted</source>
        <translation>%1 kann in Pending bleiben, weil sein Topology Spread Constraint einen verlorenen Node mitzählt, bis das Node-Objekt gelöscht ist</translation>
    </message>
    <message>
        <source>another pod that needs a node may take the room that %1 needs</source>
        <translation>ein anderer Pod, der einen Node braucht, kann den Platz nehmen, den %1 braucht</translation>
    </message>
    <message>
        <source>the pod cannot be created without its ServiceAccount %1</source>
        <translation>ohne seinen ServiceAccount %1 kann der Pod nicht angelegt werden</translation>
    </message>
    <message>
        <source>%1 may refuse the replacement for pod %2</source>
        <translation>%1 lehnt den Ersatz für Pod %2 vielleicht ab</translation>
    </message>
    <message>
        <source>%2 refers to %1, which was not read</source>
        <translation>%2 verweist auf %1, und das wurde nicht gelesen</translation>
    </message>
    <message>
        <source>the pod cannot be created without its %1</source>
        <translation>ohne %1 kann der Pod nicht angelegt werden</translation>
    </message>
    <message>
        <source>%1 may add a resource overhead to the replacement for pod %2, and Unknot did not count that</source>
        <translation>%1 kann dem Ersatz für Pod %2 einen Ressourcen-Overhead hinzufügen, den Unknot nicht mitgezählt hat</translation>
    </message>
    <message>
        <source>the disruption controller has not yet processed the latest change to this budget</source>
        <translation>der Disruption-Controller hat die letzte Änderung dieses Budgets noch nicht verarbeitet</translation>
    </message>
    <message>
        <source>it covers %1, and allows no disruption right now</source>
        <translation>es gilt für %1 und erlaubt derzeit keine Räumung</translation>
    </message>
    <message>
        <source>%1 lets the drain continue only if the pods that are evicted first become Ready again</source>
        <translation>%1 lässt den Drain nur weitergehen, wenn die zuerst geräumten Pods wieder Ready werden</translation>
    </message>
    <message>
        <source>the finalizer %1 of node %2 deletes the volume&apos;s claim and makes the driver forget the volume, whatever its reclaim policy</source>
        <translation>der Finalizer %1 von Node %2 löscht den Claim des Volumes und lässt den Treiber das Volume vergessen, unabhängig von der Reclaim-Policy</translation>
    </message>
    <message>
        <source>claim %1 is deleted, and the volume&apos;s reclaim policy is %2</source>
        <translation>Claim %1 wird gelöscht, und die Reclaim-Policy des Volumes ist %2</translation>
    </message>
    <message>
        <source>the PersistentVolume is being deleted, and only claim %1 delays that</source>
        <translation>das PersistentVolume wird gelöscht, und nur Claim %1 hält das noch auf</translation>
    </message>
    <message>
        <source>once %1 is gone, no remaining node can reach the disk</source>
        <translation>ohne %1 kann kein verbleibender Node die Disk erreichen</translation>
    </message>
    <message>
        <source>%1. This happens only once %2 is gone</source>
        <translation>%1. Das geschieht erst, wenn %2 weg ist</translation>
    </message>
    <message>
        <source>%1. This answer shows what would happen without that protection.</source>
        <translation>%1. Diese Antwort zeigt, was ohne diesen Schutz geschähe.</translation>
    </message>
    <message>
        <source>A pod can start on another node without its data: volume %1 is on the pod&apos;s current node, but has no node affinity that keeps the pod there.</source>
        <translation>Ein Pod kann auf einem anderen Node ohne seine Daten starten: Volume %1 liegt auf seinem jetzigen Node, hat aber keine Node-Affinität, die den Pod dort hält.</translation>
    </message>
    <message>
        <source>Node %1 does not answer. Its pods stay Terminating, and a drain cannot finish, until the node is back or fenced (tainted as out of service).</source>
        <translation>Node %1 antwortet nicht. Seine Pods bleiben Terminating, und ein Drain kann nicht enden, bis der Node zurück oder abgeriegelt ist (Taint out-of-service).</translation>
    </message>
    <message>
        <source>%1 is deleted, and that erases the backup in it.</source>
        <translation>%1 wird gelöscht, und das vernichtet das Backup darin.</translation>
    </message>
    <message>
        <source>%1 is deleted. If its deletionPolicy is Delete, that erases the backup in it.</source>
        <translation>%1 wird gelöscht. Ist seine deletionPolicy Delete, vernichtet das auch das Backup darin.</translation>
    </message>
    <message>
        <source>Its backup is lost too: %1</source>
        <translation>Auch sein Backup geht verloren: %1</translation>
    </message>
    <message>
        <source>Only nodes can be drained, and %1 is not a node.</source>
        <translation>Ein Drain ist nur für Nodes möglich, und %1 ist kein Node.</translation>
    </message>
    <message>
        <source>%1 could get stuck in Terminating, because the controller behind its finalizer (%2) may need %3. Consider deleting %1 first.</source>
        <translation>%1 könnte in Terminating hängen bleiben, weil der Controller hinter seinem Finalizer (%2) vielleicht %3 braucht. Löschen Sie %1 besser zuerst.</translation>
    </message>
    <message>
        <source>Unknot does not read references in the spec of a custom resource, or in annotations. So it can miss objects that depend on each other in that way.</source>
        <translation>Unknot liest keine Verweise in der Spec einer Custom Resource oder in Annotationen. Abhängigkeiten, die nur dort stehen, kann es daher übersehen.</translation>
    </message>
    <message>
        <source>%1 is interrupted and loses its progress. Its Job fails if it has no retry left.</source>
        <translation>%1 wird unterbrochen und verliert seinen Fortschritt. Sein Job schlägt fehl, wenn kein Versuch mehr bleibt.</translation>
    </message>
    <message>
        <source>Unknot did not check whether the nodes have enough room</source>
        <translation>Unknot hat nicht geprüft, ob die Nodes genug Platz haben</translation>
    </message>
    <message>
        <source>Unknot cannot tell who uses %1, because no selector is involved</source>
        <translation>Unknot kann nicht erkennen, wer %1 nutzt, weil kein Selektor beteiligt ist</translation>
    </message>
    <message>
        <source>deleted, but its disk stays</source>
        <translation>gelöscht, die Disk bleibt</translation>
    </message>
    <message>
        <source>removes %1, from Kubernetes but not from the storage, which may still be billed</source>
        <translation>entfernt %1, aus Kubernetes, aber nicht aus dem Speicher, der weiter Kosten verursachen kann</translation>
    </message>
    <message>
        <source>cuts off access to %1</source>
        <translation>kappt den Zugriff auf %1</translation>
    </message>
    <message>
        <source>keeps the data of %1, but leaves it without a claim</source>
        <translation>erhält die Daten von %1, lässt sie aber ohne Claim zurück</translation>
    </message>
    <message numerus="yes">
        <source>Unknot cannot predict the effect of %n change(s)</source>
        <translation>
            <numerusform>Unknot kann die Wirkung von %n Änderung nicht vorhersagen</numerusform>
            <numerusform>Unknot kann die Wirkung von %n Änderungen nicht vorhersagen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It leaves %n object(s) in place</source>
        <translation>
            <numerusform>Es lässt %n Objekt bestehen</numerusform>
            <numerusform>Es lässt %n Objekte bestehen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This answer leaves out %n change(s) whose effect Unknot cannot predict.</source>
        <translation>
            <numerusform>In dieser Antwort fehlt %n Änderung, deren Wirkung Unknot nicht vorhersagen kann.</numerusform>
            <numerusform>In dieser Antwort fehlen %n Änderungen, deren Wirkung Unknot nicht vorhersagen kann.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is blocked by %n disruption budget(s)</source>
        <translation>
            <numerusform>%n PodDisruptionBudget blockiert es</numerusform>
            <numerusform>%n PodDisruptionBudgets blockieren es</numerusform>
        </translation>
    </message>
    <message>
        <source>The rest of this answer shows what happens if the drain goes through anyway.</source>
        <translation>Der Rest dieser Antwort zeigt, was geschieht, wenn der Drain trotzdem durchläuft.</translation>
    </message>
    <message>
        <source>%1, and no other can come back</source>
        <translation>%1, und kein weiterer kann zurückkommen</translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n more can come back</source>
        <translation>
            <numerusform>%1, und %n weiterer kann zurückkommen</numerusform>
            <numerusform>%1, und %n weitere können zurückkommen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It leaves %n workload(s) without a Ready pod, or without a majority of {its|their} members, at least for a while</source>
        <translation>
            <numerusform>Es lässt %n Workload zumindest eine Weile ohne einen Ready-Pod oder ohne die Mehrheit seiner Mitglieder</numerusform>
            <numerusform>Es lässt %n Workloads zumindest eine Weile ohne einen Ready-Pod oder ohne die Mehrheit ihrer Mitglieder</numerusform>
        </translation>
    </message>
    <message>
        <source>Each workload below keeps a Ready pod, and each StatefulSet or operator&apos;s cluster keeps a majority of its members</source>
        <translation>Jeder Workload unten behält einen Ready-Pod, und jedes StatefulSet und jeder Cluster eines Operators behält die Mehrheit seiner Mitglieder</translation>
    </message>
    <message>
        <source>No remaining object of a built-in kind uses what is deleted</source>
        <translation>Kein verbleibendes Objekt einer Kubernetes-eigenen Art nutzt, was gelöscht wird</translation>
    </message>
    <message>
        <source>No remaining object that was read uses what is deleted</source>
        <translation>Von den gelesenen Objekten nutzt kein verbleibendes, was gelöscht wird</translation>
    </message>
    <message numerus="yes">
        <source>It breaks %n remaining object(s)</source>
        <translation>
            <numerusform>Es beschädigt %n verbleibendes Objekt</numerusform>
            <numerusform>Es beschädigt %n verbleibende Objekte</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is deleted along with %2</source>
        <translation>%1 wird zusammen mit %2 gelöscht</translation>
    </message>
    <message>
        <source>no pod</source>
        <translation>kein Pod</translation>
    </message>
    <message>
        <source>no pod (going by what was read)</source>
        <translation>kein Pod (nach dem, was gelesen wurde)</translation>
    </message>
    <message>
        <source>%1, so that object stays. A foreground deletion would wait for it</source>
        <translation>%1, daher bleibt dieses Objekt bestehen. Ein Löschen im Vordergrund würde darauf warten</translation>
    </message>
    <message>
        <source>cannot start</source>
        <translation>startet nicht</translation>
    </message>
    <message>
        <source>also deleted</source>
        <translation>mitgelöscht</translation>
    </message>
    <message>
        <source>also deletes</source>
        <translation>löscht mit</translation>
    </message>
    <message>
        <source>the disk of claim %1 cannot be reached from any node that the pod can use</source>
        <translation>die Disk von Claim %1 ist von keinem Node aus erreichbar, den der Pod nutzen kann</translation>
    </message>
    <message>
        <source>claim %1 stays Terminating while %2 uses it</source>
        <translation>Claim %1 bleibt in Terminating, solange %2 ihn nutzt</translation>
    </message>
    <message>
        <source>its StatefulSet starts pods in order (OrderedReady), and waits for %1</source>
        <translation>sein StatefulSet startet Pods der Reihe nach (OrderedReady) und wartet auf %1</translation>
    </message>
    <message>
        <source>claim %1 can be attached to only one node at a time, and that node, %2, cannot take the pod</source>
        <translation>Claim %1 lässt sich nur an einen Node zugleich anhängen, und dieser Node, %2, kann den Pod nicht aufnehmen</translation>
    </message>
    <message>
        <source>node %1 does not answer, so the old pod stays Terminating and blocks its replacement</source>
        <translation>Node %1 antwortet nicht, daher bleibt der alte Pod Terminating und blockiert seinen Ersatz</translation>
    </message>
    <message>
        <source>The data of claim %3 may be erased: %1 may fail without %2, and deleting that Job then deletes the claim too</source>
        <translation>Die Daten von Claim %3 können vernichtet werden: %1 kann ohne %2 fehlschlagen, und wird dieser Job dann gelöscht, wird auch der Claim gelöscht</translation>
    </message>
    <message>
        <source>%1 is waiting to scale down. When it does, claim %2 is deleted, and its volume is erased</source>
        <translation>%1 wartet darauf, herunterzuskalieren. Sobald das geschieht, wird Claim %2 gelöscht und sein Volume vernichtet</translation>
    </message>
    <message>
        <source>The data of claim %3 may be erased: the claim is already being deleted, and %1 may next replace %2, which still uses it</source>
        <translation>Die Daten von Claim %3 können vernichtet werden: Der Claim wird bereits gelöscht, und %1 ersetzt vielleicht als Nächstes %2, der ihn noch nutzt</translation>
    </message>
    <message>
        <source>the deploy uses force, so %1 is deleted if a field changes that cannot be patched</source>
        <translation>das Ausrollen nutzt Force, daher wird %1 gelöscht, wenn sich ein Feld ändert, das nicht gepatcht werden kann</translation>
    </message>
    <message>
        <source>The field %1 of %2 cannot be changed. The deploy uses force, so that object is deleted.</source>
        <translation>Das Feld %1 von %2 ist unveränderlich. Das Ausrollen nutzt Force, daher wird das Objekt gelöscht.</translation>
    </message>
    <message>
        <source>The field %1 of %2 cannot be changed, so the deploy fails there. Before you delete that object to get past this, check the impact of deleting it.</source>
        <translation>Das Feld %1 von %2 ist unveränderlich, also scheitert das Ausrollen dort. Bevor Sie das Objekt deshalb löschen, prüfen Sie die Folgen dieser Löschung.</translation>
    </message>
    <message>
        <source>the manifest points %1 at another claim, which releases the volume from its current one</source>
        <translation>das Manifest weist %1 einem anderen Claim zu, was das Volume von seinem jetzigen löst</translation>
    </message>
    <message>
        <source>Volume %1 will no longer be set to Retain. Its data is then erased once its claim is deleted.</source>
        <translation>Volume %1 steht danach nicht mehr auf Retain. Seine Daten werden dann vernichtet, sobald sein Claim gelöscht ist.</translation>
    </message>
    <message>
        <source>the manifest of %1 leaves out its replicas, ordinals or retention policy, so it may scale down and delete claims (whenScaled: Delete)</source>
        <translation>das Manifest von %1 lässt replicas, ordinals oder die Retention-Policy weg, daher wird es vielleicht verkleinert und löscht Claims (whenScaled: Delete)</translation>
    </message>
    <message>
        <source>After this deploy, scaling %1 down deletes claims (%2: Delete).</source>
        <translation>Nach diesem Ausrollen werden Claims gelöscht, wenn %1 verkleinert wird (%2: Delete).</translation>
    </message>
    <message>
        <source>After this deploy, deleting %1 deletes its claims (%2: Delete).</source>
        <translation>Nach diesem Ausrollen werden mit %1 auch seine Claims gelöscht (%2: Delete).</translation>
    </message>
    <message>
        <source>%1 may restart %2, and claim %3, which is already being deleted, lasts only while a pod uses it</source>
        <translation>%1 startet vielleicht %2 neu, und Claim %3, der bereits gelöscht wird, besteht nur, solange ein Pod ihn nutzt</translation>
    </message>
    <message>
        <source>%1 will start without its data, because it mounts a different folder of claim %2, or none at all.</source>
        <translation>%1 startet ohne seine Daten, weil es einen anderen Ordner von Claim %2 einbindet oder gar keinen.</translation>
    </message>
    <message>
        <source>%1 gets the owner %2 %3, and the garbage collector deletes it if that owner does not exist</source>
        <translation>%1 erhält den Besitzer %2 %3, und der Garbage Collector löscht es, wenn es diesen Besitzer nicht gibt</translation>
    </message>
    <message>
        <source>Argo CD has not compared %1 with the cluster, so its list of resources may be stale</source>
        <translation>Argo CD hat %1 nicht mit dem Cluster verglichen, daher kann die Liste seiner Ressourcen veraltet sein</translation>
    </message>
    <message>
        <source>it has the annotation helm.sh/resource-policy: keep</source>
        <translation>es hat die Annotation helm.sh/resource-policy: keep</translation>
    </message>
    <message>
        <source>kubectl deletes only %1, but deleting it in Argo CD also deletes its resources</source>
        <translation>kubectl löscht nur %1, aber das Löschen in Argo CD löscht auch seine Ressourcen</translation>
    </message>
    <message>
        <source>%1 would be deleted, but Unknot did not read it</source>
        <translation>%1 würde gelöscht, aber Unknot hat es nicht gelesen</translation>
    </message>
    <message>
        <source>%1 belongs to a Helm release of the same name, and Unknot found no Secret that records that release</source>
        <translation>%1 gehört zu einem gleichnamigen Helm-Release, und Unknot hat kein Secret gefunden, das dieses Release verzeichnet</translation>
    </message>
    <message>
        <source>Only an Argo CD Application, a Flux Kustomization or a HelmRelease deploys something, and %1 is none of these.</source>
        <translation>Nur eine Application von Argo CD, eine Kustomization von Flux oder ein HelmRelease rollt etwas aus, und %1 ist nichts davon.</translation>
    </message>
    <message>
        <source>Flux prunes only objects with the labels of %1, and it lacks them</source>
        <translation>Flux entfernt nur Objekte mit den Labels von %1, und die fehlen ihm</translation>
    </message>
    <message>
        <source>it has the annotation or label %1: %2</source>
        <translation>es hat die Annotation oder das Label %1: %2</translation>
    </message>
    <message>
        <source>whether Helm keeps %1 depends on the release&apos;s stored manifest, which was not read</source>
        <translation>ob Helm %1 behält, hängt vom gespeicherten Manifest des Release ab, das nicht gelesen wurde</translation>
    </message>
    <message>
        <source>A change to %2 may change what %1 deploys. %3</source>
        <translation>Eine Änderung an %2 kann ändern, was %1 ausrollt. %3</translation>
    </message>
    <message>
        <source>pruning is turned off for %1</source>
        <translation>das Pruning ist für %1 abgeschaltet</translation>
    </message>
    <message>
        <source>%1 is deleted even though it is annotated with keep. An uninstall looks for that annotation only in the release&apos;s stored manifest.</source>
        <translation>%1 wird gelöscht, obwohl es mit keep annotiert ist. Eine Deinstallation sucht diese Annotation nur im gespeicherten Manifest des Release.</translation>
    </message>
    <message>
        <source>%1 has a Helm resource policy other than keep, so Helm does not promise to keep it</source>
        <translation>%1 hat eine andere Helm-Resource-Policy als keep, daher sichert Helm nicht zu, es zu behalten</translation>
    </message>
    <message>
        <source>it affects objects of the kind %1, and %2</source>
        <translation>es betrifft Objekte der Art %1, und %2</translation>
    </message>
    <message>
        <source>%1 will be erased if the change to %2 deletes that claim</source>
        <translation>%1 wird vernichtet, falls die Änderung von %2 diesen Claim löscht</translation>
    </message>
    <message>
        <source>%1 scales down, which deletes claims (whenScaled: Delete), but this claim also has another owner</source>
        <translation>%1 wird verkleinert, was Claims löscht (whenScaled: Delete), aber dieser Claim hat noch einen anderen Besitzer</translation>
    </message>
    <message>
        <source>%1 scales down, which deletes the claims of removed pods (whenScaled: Delete), and pod %2 may exist by then</source>
        <translation>%1 wird verkleinert, was die Claims entfernter Pods löscht (whenScaled: Delete), und Pod %2 existiert bis dahin vielleicht</translation>
    </message>
    <message>
        <source>Unknot can scale a StatefulSet, a Deployment or a ReplicaSet, and %1 is none of these.</source>
        <translation>Unknot kann ein StatefulSet, ein Deployment oder ein ReplicaSet skalieren, und %1 ist nichts davon.</translation>
    </message>
    <message>
        <source>%1 scales down, and may remove pod %2</source>
        <translation>%1 wird verkleinert und entfernt vielleicht Pod %2</translation>
    </message>
    <message>
        <source>The garbage collector cannot resolve such an owner reference. It usually leaves the object behind, but can also delete it while the owner still exists. Remove the reference, and have the operator clean up with a finalizer.</source>
        <translation>Der Garbage Collector kann eine solche Besitzer-Referenz nicht auflösen. Meist lässt er das Objekt zurück, er kann es aber auch löschen, solange der Besitzer noch existiert. Entfernen Sie die Referenz und lassen Sie den Operator per Finalizer aufräumen.</translation>
    </message>
    <message>
        <source>The garbage collector deletes it at its next check, unless another owner is left. To keep the object, correct or remove that owner reference.</source>
        <translation>Der Garbage Collector löscht das Objekt bei der nächsten Prüfung, sofern kein anderer Besitzer bleibt. Um es zu behalten, korrigieren oder entfernen Sie die Referenz.</translation>
    </message>
    <message>
        <source>deleted with %1</source>
        <translation>wird mit %1 gelöscht</translation>
    </message>
    <message>
        <source>The admission policy %1 was edited or is incomplete, so it might not prevent the deletion of %2</source>
        <translation>Die Admission-Policy %1 wurde bearbeitet oder ist unvollständig und verhindert das Löschen von %2 vielleicht nicht</translation>
    </message>
    <message>
        <source>A policy cannot protect a pod, because an eviction bypasses it. Protect the pod&apos;s controller, or give the pod a disruption budget.</source>
        <translation>Eine Policy kann einen Pod nicht schützen, weil eine Räumung sie umgeht. Schützen Sie den Controller des Pods, oder geben Sie dem Pod ein PodDisruptionBudget.</translation>
    </message>
    <message>
        <source>A policy would not keep the data, because a provisioner erases the disk before it deletes the PersistentVolume. Protect the claim, or set Retain.</source>
        <translation>Eine Policy würde die Daten nicht schützen, weil ein Provisioner die Disk vernichtet, bevor er das PersistentVolume löscht. Schützen Sie den Claim, oder setzen Sie Retain.</translation>
    </message>
    <message>
        <source>Deleting %1 would also delete %2, which %3 still uses</source>
        <translation>Das Löschen von %1 würde auch %2 löschen, obwohl %3 dieses Objekt noch nutzt</translation>
    </message>
    <message>
        <source>Deleting %1 would also delete %2</source>
        <translation>Das Löschen von %1 würde auch %2 löschen</translation>
    </message>
    <message>
        <source>Unknot cannot tell which %1 is used by %2, so it may need this one</source>
        <translation>Unknot kann nicht erkennen, welches Objekt der Art %1 von %2 genutzt wird; vielleicht ist es dieses</translation>
    </message>
    <message numerus="yes">
        <source>Deleting %1 would also delete %2, which %n other object(s) would still need, {namely|such as} %3.</source>
        <translation>
            <numerusform>Das Löschen von %1 würde auch %2 löschen, das %n anderes Objekt noch bräuchte, nämlich %3.</numerusform>
            <numerusform>Das Löschen von %1 würde auch %2 löschen, das %n andere Objekte noch bräuchten, etwa %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>The objects that use it would keep running without it.</source>
        <translation>Die Objekte, die es nutzen, liefen ohne es weiter.</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) would still need it</source>
        <translation>
            <numerusform>%n Objekt bräuchte es weiterhin</numerusform>
            <numerusform>%n Objekte bräuchten es weiterhin</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 %2 would still have %n object(s) that {needs|need} it</source>
        <translation>
            <numerusform>Bei %1 %2 bliebe %n Objekt zurück, das es braucht</numerusform>
            <numerusform>Bei %1 %2 blieben %n Objekte zurück, die es brauchen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 runs with a token of ServiceAccount %2, which is being deleted</source>
        <translation>%1 läuft mit einem Token des ServiceAccounts %2, der gerade gelöscht wird</translation>
    </message>
    <message>
        <source>%1 runs with a token of ServiceAccount %2, which is missing</source>
        <translation>%1 läuft mit einem Token des fehlenden ServiceAccounts %2</translation>
    </message>
    <message>
        <source>%1 started before its current ServiceAccount was created. Its kubelet should renew the token at %2</source>
        <translation>%1 startete, bevor sein jetziger ServiceAccount erstellt wurde. Sein Kubelet sollte das Token zum Zeitpunkt %2 erneuern</translation>
    </message>
    <message>
        <source>%1 is not running as a primary, which happens in a replica cluster or during a switchover</source>
        <translation>%1 läuft nicht als Primary, was in einem Replikat-Cluster oder während eines Switchovers vorkommt</translation>
    </message>
    <message>
        <source>besides %1, another instance also says that it is the primary</source>
        <translation>neben %1 nennt sich eine weitere Instanz Primary</translation>
    </message>
    <message>
        <source>%1 streams from the primary, but has not caught up yet</source>
        <translation>%1 streamt vom Primary, hat aber noch nicht aufgeholt</translation>
    </message>
    <message>
        <source>All instances are Ready (%1 of %1), and the replicas have replayed all that was written before the unbind</source>
        <translation>Alle Instanzen sind Ready (%1 von %1), und die Replikate haben alles eingespielt, was vor dem Unbind geschrieben wurde</translation>
    </message>
    <message>
        <source>belongs to another StatefulSet</source>
        <translation>gehört zu einem anderen StatefulSet</translation>
    </message>
    <message>
        <source>etcd has no quorum, so the remaining members may lack the last committed writes</source>
        <translation>etcd hat kein Quorum, daher fehlen den verbliebenen Mitgliedern womöglich die letzten bestätigten Schreibvorgänge</translation>
    </message>
    <message>
        <source>An etcd member crashes on an empty disk. Remove the member and add it again, unless its image does that by itself. It must then start with --initial-cluster-state=existing. After this, the old disk cannot be restored.</source>
        <translation>Ein etcd-Mitglied stürzt auf einer leeren Disk ab. Entfernen Sie das Mitglied und fügen Sie es neu hinzu, sofern sein Image das nicht selbst tut. Es muss dann mit --initial-cluster-state=existing starten. Danach lässt sich die alte Disk nicht mehr wiederherstellen.</translation>
    </message>
    <message>
        <source>%1 keeps crashing, as an etcd member does on an empty disk</source>
        <translation>%1 stürzt immer wieder ab, wie es ein etcd-Mitglied auf einer leeren Disk tut</translation>
    </message>
    <message>
        <source>a stream whose only replica is on the lost server comes back empty, and NATS does not show over HTTP whether there is such a stream</source>
        <translation>ein Stream, dessen einziges Replikat auf dem verlorenen Server liegt, kommt leer zurück, und NATS zeigt über HTTP nicht, ob es einen solchen Stream gibt</translation>
    </message>
    <message>
        <source>the cluster is red. These indices have a shard that no other node has: %1</source>
        <translation>der Cluster ist rot. Diese Indizes haben einen Shard, den kein anderer Node hat: %1</translation>
    </message>
    <message>
        <source>the cluster still counts %1 and its shards. Check again once it has left the cluster</source>
        <translation>der Cluster zählt %1 und seine Shards noch mit. Prüfen Sie erneut, sobald er den Cluster verlassen hat</translation>
    </message>
    <message>
        <source>%1 and %2 are not in the same cluster</source>
        <translation>%1 und %2 gehören nicht zum selben Cluster</translation>
    </message>
    <message>
        <source>not confirmed to have the same database</source>
        <translation>hat nicht nachweislich dieselbe Datenbank</translation>
    </message>
    <message>
        <source>the members do not all have the same database</source>
        <translation>die Mitglieder haben nicht alle dieselbe Datenbank</translation>
    </message>
    <message>
        <source>Patroni is paused, so nothing ensures that %1 stays the only primary</source>
        <translation>Patroni ist angehalten, also sorgt nichts dafür, dass %1 der einzige Primary bleibt</translation>
    </message>
    <message>
        <source>there is not exactly one primary among the other members</source>
        <translation>unter den anderen Mitgliedern gibt es nicht genau einen Primary</translation>
    </message>
    <message>
        <source>this replica&apos;s history is lost, except for what it sent to long-term storage, because Prometheus replicas do not copy data from each other</source>
        <translation>die Historie dieses Replikats geht verloren, bis auf das, was es an einen Langzeitspeicher geschickt hat, denn Prometheus-Replikate kopieren keine Daten voneinander</translation>
    </message>
    <message>
        <source>Follow the progress as the partitions move off the old id %1.</source>
        <translation>Verfolgen Sie, wie die Partitionen von der alten ID %1 wegziehen.</translation>
    </message>
    <message numerus="yes">
        <source>there is no live majority of replicas for %n partition(s) on this disk: %1</source>
        <translation>
            <numerusform>für %n Partition auf dieser Disk läuft keine Mehrheit der Replikate: %1</numerusform>
            <numerusform>für %n Partitionen auf dieser Disk läuft keine Mehrheit der Replikate: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Redpanda still counts the broker of %1 as alive. Check again in a moment</source>
        <translation>Redpanda zählt den Broker von %1 noch als aktiv. Prüfen Sie gleich noch einmal</translation>
    </message>
    <message>
        <source>%1 has not joined Redpanda, and might be unable to while its old id is in maintenance mode</source>
        <translation>%1 ist Redpanda nicht beigetreten und kann es womöglich nicht, solange seine alte ID im Wartungsmodus ist</translation>
    </message>
    <message>
        <source>%1 has joined as broker %2, but not every partition is confirmed to have a leader and all its replicas</source>
        <translation>%1 ist als Broker %2 beigetreten, und nicht jede Partition hat nachweislich einen Leader und alle Replikate</translation>
    </message>
    <message>
        <source>%1 would crash on its old disk, because its old broker id has been or is being decommissioned</source>
        <translation>%1 würde auf seiner alten Disk abstürzen, weil seine alte Broker-ID stillgelegt ist oder gerade wird</translation>
    </message>
    <message>
        <source>While the old id is still draining, you can keep it with rpk redpanda admin brokers recommission. If this broker never changed its id, plan with --no-probes.</source>
        <translation>Solange die alte ID noch geleert wird, können Sie sie mit rpk redpanda admin brokers recommission behalten. Hat dieser Broker seine ID nie gewechselt, planen Sie mit --no-probes.</translation>
    </message>
    <message>
        <source>Unknot cannot tell which of the broker ids at its address is the old one</source>
        <translation>Unknot kann nicht erkennen, welche der Broker-IDs unter seiner Adresse die alte ist</translation>
    </message>
    <message>
        <source>A broker crashes if the id on its disk was decommissioned. Check with rpk redpanda admin brokers list.</source>
        <translation>Ein Broker stürzt ab, wenn die ID auf seiner Disk stillgelegt wurde. Prüfen Sie das mit rpk redpanda admin brokers list.</translation>
    </message>
    <message>
        <source>neither a partition leader nor the active controller</source>
        <translation>weder Partitions-Leader noch aktiver Controller</translation>
    </message>
    <message numerus="yes">
        <source>Kafka has %n offline partition(s), for which no remaining broker has an in-sync replica</source>
        <translation>
            <numerusform>Kafka hat %n Partition offline, für die kein verbliebener Broker ein synchrones Replikat hat</numerusform>
            <numerusform>Kafka hat %n Partitionen offline, für die kein verbliebener Broker ein synchrones Replikat hat</numerusform>
        </translation>
    </message>
    <message>
        <source>Unknot did not get the number of partitions, and of offline ones, from exactly one active controller</source>
        <translation>Unknot hat die Zahl der Partitionen und der Offline-Partitionen nicht von genau einem aktiven Controller erhalten</translation>
    </message>
    <message numerus="yes">
        <source>Kafka has one active controller, and the other brokers lead {the|all} %n partition(s), {which has|each with} at least the minimum of in-sync replicas</source>
        <translation>
            <numerusform>Kafka hat einen aktiven Controller, und die anderen Broker führen die %n Partition, die mindestens das Minimum synchroner Replikate hat</numerusform>
            <numerusform>Kafka hat einen aktiven Controller, und die anderen Broker führen alle %n Partitionen, jede mit mindestens dem Minimum synchroner Replikate</numerusform>
        </translation>
    </message>
    <message>
        <source>Kafka does not have exactly one active controller</source>
        <translation>Kafka hat nicht genau einen aktiven Controller</translation>
    </message>
    <message>
        <source>%1 is healthy, but is not known to replicate %2, so that data may have no copy</source>
        <translation>%1 ist gesund, repliziert aber nicht nachweislich %2. Von diesen Daten gibt es also vielleicht keine Kopie</translation>
    </message>
    <message>
        <source>%1 is healthy, but the other members may have started from nothing: each got a new disk after %2 became stuck</source>
        <translation>%1 ist gesund, aber die anderen Mitglieder haben vielleicht leer begonnen: Jedes bekam eine neue Disk, als %2 schon feststeckte</translation>
    </message>
    <message>
        <source>%1 is healthy, but relies on %2, which a scale-down will remove</source>
        <translation>%1 ist gesund, ist aber auf den Pod %2 angewiesen, der beim Herunterskalieren entfernt wird</translation>
    </message>
    <message>
        <source>It is unknown whether it has caught up with the other replicas: %1</source>
        <translation>Es ist unbekannt, ob der Pod den Stand der anderen Replikate erreicht hat: %1</translation>
    </message>
    <message>
        <source>Check that it has caught up with the other replicas.</source>
        <translation>Prüfen Sie, ob der Pod den Stand der anderen Replikate erreicht hat.</translation>
    </message>
    <message>
        <source>Unknot does not know how to ask this application about its replicas</source>
        <translation>Unknot kann diese Anwendung nicht nach ihren Replikaten fragen</translation>
    </message>
    <message>
        <source>%1 is only a cache for %2, and needs no copy</source>
        <translation>%1 ist nur ein Cache für %2 und braucht keine Kopie</translation>
    </message>
    <message>
        <source>Unknot cannot tell whether it has caught up with the other replicas</source>
        <translation>Unknot kann nicht feststellen, ob der Pod den Stand der anderen Replikate erreicht hat</translation>
    </message>
    <message>
        <source>%1. That does not bring back the data whose loss you accepted: %2</source>
        <translation>%1. Das bringt die Daten nicht zurück, deren Verlust Sie akzeptiert haben: %2</translation>
    </message>
    <message>
        <source>the result of checking the replicas was %1 and is now %2 (%3)</source>
        <translation>das Ergebnis der Replikat-Prüfung war %1 und ist jetzt %2 (%3)</translation>
    </message>
    <message>
        <source>more is at stake now than you accepted (%1)</source>
        <translation>es steht jetzt mehr auf dem Spiel, als Sie akzeptiert haben (%1)</translation>
    </message>
    <message>
        <source>the application&apos;s pods could not be listed (%1)</source>
        <translation>die Pods der Anwendung ließen sich nicht auflisten (%1)</translation>
    </message>
    <message>
        <source>%1 gave no usable answer: %2</source>
        <translation>%1 hat keine verwertbare Antwort gegeben: %2</translation>
    </message>
    <message>
        <source>too few members are running to get an answer</source>
        <translation>für eine Antwort laufen zu wenige Mitglieder</translation>
    </message>
    <message>
        <source>The claimRef of its volume does not point back at this claim</source>
        <translation>Die claimRef seines Volumes verweist nicht auf diesen Claim</translation>
    </message>
    <message>
        <source>anti-affinity forbids the pod to share the same %2 with %1</source>
        <translation>Anti-Affinität verbietet dem Pod, dasselbe %2 wie %1 zu haben</translation>
    </message>
    <message>
        <source>the pod&apos;s affinity requires another pod with the same %1, and there is none</source>
        <translation>die Affinität des Pods verlangt einen anderen Pod mit demselben %1, und es gibt keinen</translation>
    </message>
    <message>
        <source>%1 already uses host port %2 there</source>
        <translation>%1 belegt dort schon den Host-Port %2</translation>
    </message>
    <message>
        <source>%1 provides %2, and Unknot does not check how many of those devices are free</source>
        <translation>%1 stellt %2 bereit, und Unknot prüft nicht, wie viele dieser Geräte frei sind</translation>
    </message>
    <message>
        <source>its limit for volumes of %2 is %1, and it has %3 already</source>
        <translation>sein Limit für Volumes von %2 ist %1, und er hat schon %3</translation>
    </message>
    <message>
        <source>a pod may be scheduled to node %1, which lacks the driver %2 that its volume needs</source>
        <translation>ein Pod kann auf Node %1 landen, wo der Treiber %2 für sein Volume fehlt</translation>
    </message>
    <message>
        <source>the pod&apos;s topology spread constraint on %1 rules it out</source>
        <translation>der Topology Spread Constraint des Pods für %1 schließt ihn aus</translation>
    </message>
    <message>
        <source>claim %1 is already assigned to node %2</source>
        <translation>Claim %1 ist schon Node %2 zugewiesen</translation>
    </message>
    <message>
        <source>volume %1 is reserved for claim %2, and cannot be used from that node</source>
        <translation>Volume %1 ist für Claim %2 reserviert und von diesem Node aus nicht nutzbar</translation>
    </message>
    <message>
        <source>StorageClass %1 reports no room for %2 there</source>
        <translation>StorageClass %1 meldet dort keinen Platz für %2</translation>
    </message>
    <message>
        <source>the claim asks for %1, and %2 has %3</source>
        <translation>der Claim fordert %1 an, und %2 hat %3</translation>
    </message>
    <message>
        <source>the claim asks for the labels %1, and %2 has {%3}</source>
        <translation>der Claim verlangt die Labels %1, und %2 hat {%3}</translation>
    </message>
    <message>
        <source>%1 would fit, but is on no node that the pod can use</source>
        <translation>%1 würde passen, liegt aber auf keinem Node, den der Pod nutzen kann</translation>
    </message>
    <message>
        <source>%1 is %2, and its claimRef names the claim %3/%4</source>
        <translation>%1 ist %2, und seine claimRef nennt den Claim %3/%4</translation>
    </message>
    <message>
        <source>its namespace enforces the Pod Security level %1, and its template violates that with %2</source>
        <translation>sein Namespace erzwingt die Pod-Security-Stufe %1, und seine Vorlage verstößt mit %2 dagegen</translation>
    </message>
    <message>
        <source>%1 does not allow its requests or limits for %2</source>
        <translation>%1 erlaubt seine Requests oder Limits für %2 nicht</translation>
    </message>
    <message>
        <source>%1 requires every container to set %2</source>
        <translation>%1 verlangt, dass jeder Container %2 angibt</translation>
    </message>
    <message>
        <source>the webhook %1 must admit it, and no pod of that webhook answers</source>
        <translation>der Webhook %1 muss ihn zulassen, und kein Pod dieses Webhooks antwortet</translation>
    </message>
    <message>
        <source>the webhook %1 must admit it, and that webhook loses its last pod too</source>
        <translation>der Webhook %1 muss ihn zulassen, und dieser Webhook verliert ebenfalls seinen letzten Pod</translation>
    </message>
    <message>
        <source>The quota has scopes, which Unknot does not evaluate. Check whether they cover this pod.</source>
        <translation>Die Quota hat Scopes, die Unknot nicht auswertet. Prüfen Sie, ob sie für diesen Pod gelten.</translation>
    </message>
    <message>
        <source>Of the ResourceQuotas that Unknot could read, none is in the way</source>
        <translation>Von den ResourceQuotas, die Unknot lesen konnte, steht keine im Weg</translation>
    </message>
    <message>
        <source>First correct the template, or the policy that refuses it.</source>
        <translation>Korrigieren Sie zuerst die Vorlage oder die Richtlinie, die sie ablehnt.</translation>
    </message>
    <message>
        <source>The new pod and its claims were not tested in a dry run: %1</source>
        <translation>Der neue Pod und seine Claims wurden nicht in einem Probelauf getestet: %1</translation>
    </message>
    <message>
        <source>ResourceQuota %1 refuses pods that do not set %2, and %3 may be one of them</source>
        <translation>ResourceQuota %1 lehnt Pods ab, die %2 nicht angeben, und %3 gehört vielleicht dazu</translation>
    </message>
    <message>
        <source>the node that fits best is %1, but %2</source>
        <translation>am besten passt Node %1, aber %2</translation>
    </message>
    <message>
        <source>the pods on it were not checked</source>
        <translation>die Pods darauf wurden nicht geprüft</translation>
    </message>
    <message>
        <source>uses the claim</source>
        <translation>nutzt den Claim</translation>
    </message>
    <message>
        <source>its selected node is gone</source>
        <translation>gewählter Node ist weg</translation>
    </message>
    <message>
        <source>on another node</source>
        <translation>an anderem Node</translation>
    </message>
    <message>
        <source>system disk nearly full</source>
        <translation>System-Disk fast voll</translation>
    </message>
    <message>
        <source>conflicts by affinity</source>
        <translation>Affinitätskonflikt</translation>
    </message>
    <message>
        <source>at its volume limit</source>
        <translation>Volume-Limit erreicht</translation>
    </message>
    <message>
        <source>not traced further</source>
        <translation>nicht weiter verfolgt</translation>
    </message>
    <message>
        <source>The cause is confirmed, but the fix would be refused: %1. %2</source>
        <translation>Die Ursache ist bestätigt, aber die Behebung würde abgelehnt: %1. %2</translation>
    </message>
    <message>
        <source>The cause is confirmed, but the fix may give up the disk for nothing, because the pod may still not start. %1. Solve that first.</source>
        <translation>Die Ursache ist bestätigt, aber die Behebung gibt die Disk vielleicht umsonst auf, weil der Pod womöglich trotzdem nicht startet. %1. Lösen Sie das zuerst.</translation>
    </message>
    <message>
        <source>%1 The extended rules do confirm the cause in this case.</source>
        <translation>%1 Die erweiterten Regeln bestätigen die Ursache in diesem Fall jedoch.</translation>
    </message>
    <message>
        <source>No single node reaches all of the pod&apos;s disks. The extended rules allow an unbind once you choose the claim to give up, which then starts with an empty disk.</source>
        <translation>Kein einzelner Node erreicht alle Disks des Pods. Die erweiterten Regeln erlauben einen Unbind, sobald Sie wählen, welcher Claim aufgegeben wird. Dieser startet dann mit einer leeren Disk.</translation>
    </message>
    <message>
        <source>Going by its name, pod %1/%2 could be the controller that removes this finalizer. That pod is Ready, so read its log.</source>
        <translation>Dem Namen nach könnte Pod %1/%2 der Controller sein, der diesen Finalizer entfernt. Der Pod ist Ready, lesen Sie also sein Log.</translation>
    </message>
    <message>
        <source>Going by its name, pod %1/%2 could be the controller that removes this finalizer. That pod is not Ready, so get it running.</source>
        <translation>Dem Namen nach könnte Pod %1/%2 der Controller sein, der diesen Finalizer entfernt. Der Pod ist nicht Ready, bringen Sie ihn also zum Laufen.</translation>
    </message>
    <message>
        <source>Not all pods were read, so it is unknown whether the finalizer&apos;s controller runs.</source>
        <translation>Nicht alle Pods wurden gelesen, daher ist unbekannt, ob der Controller des Finalizers läuft.</translation>
    </message>
    <message>
        <source>No pod has a name like that of the finalizer&apos;s controller. If that controller was uninstalled, install it again.</source>
        <translation>Kein Pod heißt wie der Controller des Finalizers. Wurde dieser Controller deinstalliert, installieren Sie ihn erneut.</translation>
    </message>
    <message>
        <source>Rook manages the DaemonSet, so set CSI_PLUGIN_TOLERATIONS or CSI_PLUGIN_NODE_AFFINITY in the settings of Rook&apos;s operator.</source>
        <translation>Rook verwaltet das DaemonSet. Setzen Sie daher CSI_PLUGIN_TOLERATIONS oder CSI_PLUGIN_NODE_AFFINITY in den Einstellungen des Rook-Operators.</translation>
    </message>
    <message>
        <source>Longhorn manages the DaemonSet, so change Longhorn&apos;s setting taint-toleration or system-managed-components-node-selector.</source>
        <translation>Longhorn verwaltet das DaemonSet. Ändern Sie daher die Longhorn-Einstellung taint-toleration oder system-managed-components-node-selector.</translation>
    </message>
    <message>
        <source>%1 %2 manages the DaemonSet, so make the change there.</source>
        <translation>%1 %2 verwaltet das DaemonSet. Nehmen Sie die Änderung daher dort vor.</translation>
    </message>
    <message>
        <source>Unknot did not find the driver&apos;s controller. Check that it runs, and read its log. See: %1</source>
        <translation>Unknot hat den Controller des Treibers nicht gefunden. Prüfen Sie, ob er läuft, und lesen Sie sein Log. Siehe: %1</translation>
    </message>
    <message>
        <source>Unknot found no error from the driver. Its log may say why the volume is not attached: %1</source>
        <translation>Unknot hat keinen Fehler des Treibers gefunden. Sein Log sagt vielleicht, warum das Volume nicht angehängt ist: %1</translation>
    </message>
    <message>
        <source>Node %1 no longer exists. Once you know that its machine is off, delete the VolumeAttachment. The driver then detaches the disk: %2</source>
        <translation>Node %1 existiert nicht mehr. Sobald Sie wissen, dass seine Maschine aus ist, löschen Sie das VolumeAttachment. Der Treiber hängt die Disk dann ab: %2</translation>
    </message>
    <message>
        <source>Kubernetes detaches a disk only once the kubelet has unmounted it. See what is still mounted on that node: %1 If the disk is listed, stop what uses it on that machine. Delete the VolumeAttachment only if the disk is not listed: %2</source>
        <translation>Kubernetes trennt eine Disk erst vom Node, wenn das Kubelet sie ausgehängt hat. Sehen Sie nach, was auf diesem Node noch eingehängt ist: %1 Steht die Disk in der Liste, beenden Sie auf der Maschine, was sie benutzt. Löschen Sie das VolumeAttachment nur, wenn die Disk nicht in der Liste steht: %2</translation>
    </message>
    <message>
        <source>Node %1 no longer exists, and %2 may be unable to detach the disk from it. Detach the disk at your provider. Remove the attachment&apos;s finalizer only once the provider shows the disk as detached. See: %3</source>
        <translation>Node %1 existiert nicht mehr, und %2 kann die Disk vielleicht nicht von ihm trennen. Trennen Sie die Disk bei Ihrem Anbieter. Entfernen Sie den Finalizer des Attachments erst, wenn der Anbieter die Disk als getrennt anzeigt. Siehe: %3</translation>
    </message>
    <message>
        <source>Check the attacher of %1. Do not remove the attachment&apos;s finalizer: the disk would stay attached, and Kubernetes would no longer know it. See: %2</source>
        <translation>Prüfen Sie den Attacher von %1. Entfernen Sie den Finalizer des Attachments nicht: Die Disk bliebe angehängt, ohne dass Kubernetes davon weiß. Siehe: %2</translation>
    </message>
    <message>
        <source>Claim %1 is ReadWriteOncePod, and %2 already uses it</source>
        <translation>Claim %1 ist ReadWriteOncePod, und %2 nutzt ihn schon</translation>
    </message>
    <message>
        <source>Node %1 has the last healthy replica of volume %2 (claim %3/%4), so Longhorn&apos;s PodDisruptionBudget blocks the eviction of its instance manager</source>
        <translation>Node %1 hat das letzte intakte Replikat von Volume %2 (Claim %3/%4), daher verhindert das PodDisruptionBudget von Longhorn die Räumung seines Instance Managers</translation>
    </message>
    <message>
        <source>That replica is the only copy of this data. First have Longhorn copy it to another node. Longhorn then removes the budget by itself: %1</source>
        <translation>Dieses Replikat ist die einzige Kopie der Daten. Lassen Sie Longhorn es zuerst auf einen anderen Node kopieren. Danach entfernt Longhorn das Budget von selbst: %1</translation>
    </message>
    <message>
        <source>Longhorn&apos;s PodDisruptionBudget blocks the eviction of its instance manager from node %1</source>
        <translation>Das PodDisruptionBudget von Longhorn verhindert die Räumung seines Instance Managers von Node %1</translation>
    </message>
    <message>
        <source>Longhorn removes the budget once no volume is attached to that node, and undoes any edit of the budget. First move the pods that use Longhorn volumes off the node, and detach any volume that was attached by hand.</source>
        <translation>Longhorn entfernt das Budget, sobald an diesem Node kein Volume mehr hängt, und macht jede Änderung am Budget rückgängig. Verschieben Sie zuerst die Pods, die Longhorn-Volumes nutzen, auf andere Nodes, und trennen Sie von Hand angehängte Volumes.</translation>
    </message>
    <message>
        <source>%1 blocks the eviction of %2 for as long as that pod is the primary</source>
        <translation>%1 verhindert die Räumung von %2, solange dieser Pod der Primary ist</translation>
    </message>
    <message>
        <source>Adding a replica is not enough. Have the operator switch over to a member on another node, and the drain continues.</source>
        <translation>Ein weiteres Replikat allein genügt nicht. Lassen Sie den Operator auf ein Mitglied auf einem anderen Node umschalten, dann geht der Drain weiter.</translation>
    </message>
    <message>
        <source>No other instance is Ready, so the operator cannot switch over. Get another instance Ready first.</source>
        <translation>Keine andere Instanz ist Ready, daher kann der Operator nicht umschalten. Sorgen Sie zuerst dafür, dass eine andere Instanz Ready wird.</translation>
    </message>
    <message>
        <source>%1 allows no eviction even with every pod Ready: it requires %2 of %3 to stay available</source>
        <translation>%1 erlaubt keine Räumung, selbst wenn jeder Pod Ready ist: Es verlangt, dass %2 von %3 verfügbar bleiben</translation>
    </message>
    <message>
        <source>The volume was set to Retain only after it became Released, so erasing may have begun. Check the disk before you reattach it.</source>
        <translation>Das Volume wurde erst auf Retain gesetzt, als es schon Released war. Das Löschen der Daten kann also begonnen haben. Prüfen Sie die Disk, bevor Sie sie neu verbinden.</translation>
    </message>
    <message>
        <source>The volume is kept with its data, since it is set to Retain. Reattach it to this claim.</source>
        <translation>Das Volume bleibt mit seinen Daten erhalten, da es auf Retain steht. Verbinden Sie es neu mit diesem Claim.</translation>
    </message>
    <message>
        <source>If the disk still exists, create a PersistentVolume of that name for it, set to Retain. The claim then binds again. Only if the data is gone or not needed, delete the claim and then its pod: %1</source>
        <translation>Gibt es die Disk noch, legen Sie für sie ein PersistentVolume dieses Namens mit Retain an. Der Claim wird dann wieder gebunden. Nur wenn die Daten weg oder entbehrlich sind, löschen Sie den Claim und dann seinen Pod: %1</translation>
    </message>
    <message>
        <source>Claim %1 was bound before, so it stays Lost until the claimRef of volume %2 has the claim&apos;s UID</source>
        <translation>Claim %1 war schon einmal gebunden und bleibt daher Lost, bis seine UID in der claimRef von Volume %2 steht</translation>
    </message>
    <message>
        <source>The claim has never been bound, so deleting it costs no data. Create it again so that it matches the volume, or edit the volume to match the claim: %1</source>
        <translation>Der Claim war nie gebunden, daher gehen beim Löschen keine Daten verloren. Erstellen Sie ihn passend zum Volume neu, oder passen Sie das Volume an den Claim an: %1</translation>
    </message>
    <message>
        <source>A volume can be bound to only one claim. Give this claim a volume of its own.</source>
        <translation>Ein Volume kann nur an einen einzigen Claim gebunden sein. Geben Sie diesem Claim ein eigenes Volume.</translation>
    </message>
    <message>
        <source>Claim %1 names volume %2, whose claimRef still has the UID of an earlier claim</source>
        <translation>Claim %1 nennt Volume %2, in dessen claimRef noch die UID eines früheren Claims steht</translation>
    </message>
    <message>
        <source>The volume&apos;s reclaim policy is %1, so erasing may have begun. Set it to Retain at once: %2</source>
        <translation>Die Reclaim Policy des Volumes ist %1, das Löschen der Daten kann also schon begonnen haben. Setzen Sie es sofort auf Retain: %2</translation>
    </message>
    <message>
        <source>Create the missing StorageClass, and the claim binds by itself.</source>
        <translation>Erstellen Sie die fehlende StorageClass, dann wird der Claim von selbst gebunden.</translation>
    </message>
    <message>
        <source>None of them is the default. Make one the default, and from Kubernetes 1.26 the claim binds by itself: %1</source>
        <translation>Keine davon ist die Standardklasse. Machen Sie eine zum Standard, dann wird der Claim ab Kubernetes 1.26 von selbst gebunden: %1</translation>
    </message>
    <message>
        <source>The claim holds no data yet. Remove its annotation volume.kubernetes.io/selected-node, and the scheduler chooses a node again.</source>
        <translation>Der Claim enthält noch keine Daten. Entfernen Sie seine Annotation volume.kubernetes.io/selected-node, dann wählt der Scheduler erneut einen Node.</translation>
    </message>
    <message>
        <source>Remove spec.nodeName, and choose the node with a nodeSelector on kubernetes.io/hostname instead.</source>
        <translation>Entfernen Sie spec.nodeName, und wählen Sie den Node stattdessen mit einem nodeSelector auf kubernetes.io/hostname.</translation>
    </message>
    <message>
        <source>Create a PersistentVolume of that class with at least %1, and with the claim&apos;s access modes and volume mode. See: %2</source>
        <translation>Legen Sie ein PersistentVolume dieser Klasse mit mindestens %1 sowie den Zugriffsmodi und dem Volume-Modus des Claims an. Siehe: %2</translation>
    </message>
    <message>
        <source>The new claim will start empty unless a volume is reserved for it. Delete the pod, and its StatefulSet creates the pod and the claim again: %1</source>
        <translation>Der neue Claim startet leer, sofern kein Volume für ihn reserviert ist. Löschen Sie den Pod, dann legt sein StatefulSet Pod und Claim neu an: %1</translation>
    </message>
    <message>
        <source>Volume %1 is reserved for this claim. Reattach the volume, which also creates the claim.</source>
        <translation>Volume %1 ist für diesen Claim reserviert. Verbinden Sie das Volume neu. Dabei wird auch der Claim angelegt.</translation>
    </message>
    <message>
        <source>Claim %1 has no volume, but an earlier claim of that name left %2 behind as Released</source>
        <translation>Claim %1 hat kein Volume, aber ein früherer Claim dieses Namens hat %2 im Zustand Released hinterlassen</translation>
    </message>
    <message>
        <source>If a Released volume holds the right data, reattach it by name. Check first: a volume that was given up earlier holds stale data.</source>
        <translation>Enthält ein Volume im Zustand Released die richtigen Daten, verbinden Sie es unter Angabe seines Namens neu. Prüfen Sie das vorher: Ein früher aufgegebenes Volume enthält veraltete Daten.</translation>
    </message>
    <message>
        <source>The kubelet of node %1 has terminated the pod (%2)</source>
        <translation>Das Kubelet von Node %1 hat den Pod beendet (%2)</translation>
    </message>
    <message>
        <source>The eviction has deleted no ordinary claim, but the pod&apos;s emptyDir volumes and its containers&apos; own files are gone, and its ephemeral volumes go with the pod. To keep the next pod from being evicted too, give it requests and limits that fit what it uses. What a pod writes outside its claims counts as ephemeral-storage.</source>
        <translation>Die Eviction hat keinen gewöhnlichen Claim gelöscht. Aber die emptyDir-Volumes des Pods und die eigenen Dateien seiner Container sind weg, und seine ephemeren Volumes verschwinden mit ihm. Damit der nächste Pod nicht auch verdrängt wird, geben Sie ihm Requests und Limits, die zu seinem Verbrauch passen. Was ein Pod außerhalb seiner Claims schreibt, zählt als ephemeral-storage.</translation>
    </message>
    <message>
        <source>Unknot cannot trace this cause any further. See: %1</source>
        <translation>Unknot kann diese Ursache nicht weiter verfolgen. Siehe: %1</translation>
    </message>
    <message>
        <source>The scheduler says about %1: %2</source>
        <translation>Der Scheduler sagt über %1: %2</translation>
    </message>
    <message>
        <source>The image of its container %1 is not available (%2): %3</source>
        <translation>Das Image seines Containers %1 ist nicht verfügbar (%2): %3</translation>
    </message>
    <message>
        <source>%1 waits for %2 to be gone</source>
        <translation>%1 wartet darauf, dass %2 verschwindet</translation>
    </message>
    <message>
        <source>As soon as the pod is gone, the claim disappears too. Its volume was not read, and may be erased with it.</source>
        <translation>Sobald der Pod weg ist, verschwindet auch der Claim. Sein Volume wurde nicht gelesen und wird womöglich mit ihm gelöscht.</translation>
    </message>
    <message>
        <source>As soon as the pod is gone, the claim disappears too.</source>
        <translation>Sobald der Pod weg ist, verschwindet auch der Claim.</translation>
    </message>
    <message>
        <source>Volume %1 is reserved for this claim&apos;s name, so a new claim of this name gets the same data.</source>
        <translation>Volume %1 ist für den Namen dieses Claims reserviert, daher bekommt ein neuer Claim dieses Namens dieselben Daten.</translation>
    </message>
    <message>
        <source>As soon as the pod is gone, the claim disappears too. Volume %1 is retained, but no new pod gets it back by itself.</source>
        <translation>Sobald der Pod weg ist, verschwindet auch der Claim. Volume %1 bleibt erhalten, aber kein neuer Pod bekommt es von selbst zurück.</translation>
    </message>
    <message>
        <source>As soon as the pod is gone, volume %1 is erased with the claim.</source>
        <translation>Sobald der Pod weg ist, wird Volume %1 samt Daten mit dem Claim gelöscht.</translation>
    </message>
    <message>
        <source>Claim %1 was deleted, but stays because %2 still refers to it, though that pod has finished</source>
        <translation>Claim %1 wurde gelöscht, bleibt aber bestehen, weil %2 noch darauf verweist, obwohl dieser Pod beendet ist</translation>
    </message>
    <message>
        <source>Claim %1 was deleted, and still exists only because a pod uses it: %2</source>
        <translation>Claim %1 wurde gelöscht und existiert nur noch, weil ein Pod ihn nutzt: %2</translation>
    </message>
    <message>
        <source>To keep the data, use the fix called release: it sets the volume to Retain before it lets the deletion finish. Do not empty the claim&apos;s finalizers.</source>
        <translation>Um die Daten zu behalten, nutzen Sie die Behebung release: Sie setzt das Volume auf Retain, bevor sie das Löschen zu Ende gehen lässt. Leeren Sie die Finalizer des Claims nicht.</translation>
    </message>
    <message>
        <source>If the deletion was a mistake, reattach the volume before the pod restarts. Do not empty the claim&apos;s finalizers: Kubernetes would apply the volume&apos;s reclaim policy while the pod still uses it.</source>
        <translation>War das Löschen ein Versehen, verbinden Sie das Volume neu, bevor der Pod neu startet. Leeren Sie die Finalizer des Claims nicht: Kubernetes würde die Reclaim Policy des Volumes anwenden, während der Pod es noch nutzt.</translation>
    </message>
    <message>
        <source>The deletion cannot be taken back. The volume disappears with its claim, and until then no CSI driver attaches it again. If the deletion was a mistake, set the volume to Retain and save its manifest, so that you can create it again afterwards: %1</source>
        <translation>Das Löschen lässt sich nicht zurücknehmen. Das Volume verschwindet mit seinem Claim, und bis dahin hängt kein CSI-Treiber es neu an. War das Löschen ein Versehen, setzen Sie das Volume auf Retain, und sichern Sie sein Manifest, damit Sie es danach neu anlegen können: %1</translation>
    </message>
    <message>
        <source>no error is reported</source>
        <translation>kein Fehler gemeldet</translation>
    </message>
    <message>
        <source>Drop the finalizer only if you can do without its clean-up, which will then never run. See: %1</source>
        <translation>Entfernen Sie den Finalizer nur, wenn Sie auf sein Aufräumen verzichten können, denn es läuft dann nie. Siehe: %1</translation>
    </message>
    <message>
        <source>The finalizer is a storage driver&apos;s, so Unknot does not drop it. Remove it by hand only once you have seen that the affected disks are detached, and either deleted or accounted for. See: %1</source>
        <translation>Der Finalizer gehört einem Speichertreiber, daher entfernt Unknot ihn nicht. Entfernen Sie ihn erst dann von Hand, wenn Sie gesehen haben, dass die betroffenen Disks abgehängt und entweder gelöscht oder erfasst sind. Siehe: %1</translation>
    </message>
    <message>
        <source>The finalizer is Kubernetes&apos; own, so Unknot does not drop it. Check the controller that should remove it, and the Events: %1</source>
        <translation>Der Finalizer gehört Kubernetes selbst, daher entfernt Unknot ihn nicht. Prüfen Sie den Controller, der ihn entfernen sollte, und die Events: %1</translation>
    </message>
    <message>
        <source>The controller of %1 removes the finalizer once it has dealt with the disk. Read that controller&apos;s log. %2</source>
        <translation>Der Controller von %1 entfernt den Finalizer, sobald er mit der Disk fertig ist. Lesen Sie das Log dieses Controllers. %2</translation>
    </message>
    <message>
        <source>Nothing has removed the finalizer %1 from %2. It was added by %3</source>
        <translation>Der Finalizer %1 wurde nicht von %2 entfernt. Gesetzt hat ihn %3</translation>
    </message>
    <message>
        <source>The deletion of Namespace %1 cannot finish as long as an APIService does not answer</source>
        <translation>Das Löschen von Namespace %1 kann nicht enden, solange ein APIService nicht antwortet</translation>
    </message>
    <message>
        <source>Do not empty the Namespace&apos;s finalizers: the objects that are left in it would stay in the cluster unnoticed.</source>
        <translation>Leeren Sie die Finalizer des Namespace nicht: Die Objekte, die noch darin sind, blieben unbemerkt im Cluster zurück.</translation>
    </message>
    <message>
        <source>Unknot could not read the objects that this message names. See: %1</source>
        <translation>Unknot konnte die Objekte nicht lesen, die diese Meldung nennt. Siehe: %1</translation>
    </message>
    <message>
        <source>As far as Unknot has read, nothing is left in Namespace %1</source>
        <translation>Soweit Unknot gelesen hat, ist in Namespace %1 nichts mehr übrig</translation>
    </message>
    <message>
        <source>The data is not touched. fsGroup has no effect on this kind of volume, so make %1 the owner of its folder. Do that on the machine that stores it, or in an init container that runs as root.</source>
        <translation>Die Daten sind unberührt. fsGroup wirkt bei dieser Art von Volume nicht, daher muss %1 Eigentümer des Ordners werden. Ändern Sie das auf der Maschine, die ihn speichert, oder in einem Init-Container, der als root läuft.</translation>
    </message>
    <message>
        <source>The data is not touched. fsGroup changes only the group of the files, not their owner. With OnRootMismatch, it may skip everything below the top folder. Make %1 the owner of the files in an init container that runs as root.</source>
        <translation>Die Daten sind unberührt. fsGroup ändert nur die Gruppe der Dateien, nicht ihren Eigentümer. Mit OnRootMismatch kann es alles unterhalb des obersten Ordners überspringen. Sorgen Sie in einem Init-Container, der als root läuft, dafür, dass %1 Eigentümer der Dateien wird.</translation>
    </message>
    <message>
        <source>The disk is not the cause. If the container is meant to write, remove readOnly from its template.</source>
        <translation>Die Disk ist nicht die Ursache. Wenn der Container schreiben soll, entfernen Sie readOnly aus seinem Template.</translation>
    </message>
    <message>
        <source>Its container %1 last stopped because its disk was full, and claim %2 has grown to %3 since</source>
        <translation>Sein Container %1 endete zuletzt wegen einer vollen Disk, und Claim %2 ist seitdem auf %3 gewachsen</translation>
    </message>
    <message>
        <source>One of its claims is full, but there is no measurement to tell whether that is %1 or %2</source>
        <translation>Einer seiner Claims ist voll, aber kein Messwert zeigt, ob es %1 oder %2 ist</translation>
    </message>
    <message>
        <source>If the log says &quot;Permission denied&quot; for a file on a claim, set securityContext.fsGroup, which the pod lacks.</source>
        <translation>Wenn im Log „Permission denied“ für eine Datei auf einem Claim steht, setzen Sie securityContext.fsGroup. Das fehlt dem Pod.</translation>
    </message>
    <message>
        <source>Narrow their selectors, so that only one budget covers the pod: %1</source>
        <translation>Engen Sie ihre Selektoren ein, sodass nur ein Budget für den Pod gilt: %1</translation>
    </message>
    <message>
        <source>The budget may be counting finished pods, or pods without a controller. Narrow its selector, or loosen the budget: %1</source>
        <translation>Das Budget zählt vielleicht beendete Pods oder solche ohne Controller mit. Engen Sie seinen Selektor ein, oder lockern Sie das Budget: %1</translation>
    </message>
    <message>
        <source>The webhook %1 must admit each %2 of %3, and none of its pods answers</source>
        <translation>Der Webhook %1 muss jedes %2 von %3 zulassen, und keiner seiner Pods antwortet</translation>
    </message>
    <message>
        <source>Get the webhook&apos;s pods running. If it was uninstalled, delete its leftover configuration: %1</source>
        <translation>Bringen Sie die Pods des Webhooks zum Laufen. Wurde er deinstalliert, löschen Sie seine übrig gebliebene Konfiguration: %1</translation>
    </message>
    <message>
        <source>No namespace can be deleted until it answers. Get its pods running. If its software was uninstalled, delete the leftover APIService: %1</source>
        <translation>Bis er antwortet, lässt sich kein Namespace löschen. Bringen Sie seine Pods zum Laufen. Wurde seine Software deinstalliert, löschen Sie den übrig gebliebenen APIService: %1</translation>
    </message>
    <message>
        <source>Set the webhook&apos;s failurePolicy to Ignore until one of its pods is Ready. Also exempt namespace %1 permanently, with a namespaceSelector: %2</source>
        <translation>Setzen Sie die failurePolicy des Webhooks auf Ignore, bis einer seiner Pods Ready ist. Nehmen Sie außerdem Namespace %1 mit einem namespaceSelector dauerhaft aus: %2</translation>
    </message>
    <message>
        <source>%1 selects no pod, and no workload is set to create one for it</source>
        <translation>%1 wählt keinen Pod aus, und kein Workload soll einen dafür anlegen</translation>
    </message>
    <message>
        <source>An eviction deletes no ordinary claim, but the pod loses its emptyDir and ephemeral volumes. Enlarge the node&apos;s disk, or remove unused images and old logs from it. Do not delete the folder of any volume, and do not replace a node that has local volumes. The node takes pods again about five minutes after it has room. See: %1</source>
        <translation>Eine Eviction löscht keinen gewöhnlichen Claim, aber der Pod verliert seine emptyDir- und ephemeren Volumes. Vergrößern Sie die Disk des Nodes, oder entfernen Sie ungenutzte Images und alte Logs. Löschen Sie keinen Ordner eines Volumes, und ersetzen Sie keinen Node mit lokalen Volumes. Etwa fünf Minuten, nachdem er Platz hat, nimmt der Node wieder Pods an. Siehe: %1</translation>
    </message>
    <message>
        <source>The node is fenced already (marked out of service). A pod whose disk is on it can run again only if the node comes back, or after an unbind, which gives it a new, empty disk.</source>
        <translation>Der Node ist schon abgeriegelt (als out-of-service markiert). Ein Pod, dessen Disk dort liegt, läuft erst wieder, wenn der Node zurückkommt, oder nach einem Unbind, der ihm eine neue, leere Disk gibt.</translation>
    </message>
    <message>
        <source>The node&apos;s kubelet is alive, so fencing it (marking it out of service) could let two pods write to the same disk. Repair the node, or turn the machine off. See: %1</source>
        <translation>Das Kubelet des Nodes läuft noch. Wird er abgeriegelt (als out-of-service markiert), könnten daher zwei Pods auf dieselbe Disk schreiben. Reparieren Sie den Node, oder schalten Sie die Maschine aus. Siehe: %1</translation>
    </message>
    <message>
        <source>Bring the node back, or make sure that the machine is off and fence it (mark it out of service). Do not force-delete its pods: if the machine still runs, two pods could write to the same disk.</source>
        <translation>Holen Sie den Node zurück, oder stellen Sie sicher, dass die Maschine aus ist, und riegeln Sie ihn ab (als out-of-service markieren). Erzwingen Sie das Löschen seiner Pods nicht: Läuft die Maschine noch, könnten zwei Pods auf dieselbe Disk schreiben.</translation>
    </message>
    <message>
        <source>The zone&apos;s disks should be intact when it comes back, so do not give up any of them. Its machines may only be cut off and still be running, so do not fence a node (mark it out of service) unless you have seen that its machine is off.</source>
        <translation>Die Disks der Zone sollten unversehrt sein, wenn sie zurückkommt. Geben Sie also keine davon auf. Die Maschinen sind vielleicht nur vom Netz getrennt und laufen noch. Riegeln Sie einen Node daher nur ab (als out-of-service markieren), wenn Sie gesehen haben, dass seine Maschine aus ist.</translation>
    </message>
    <message>
        <source>The pod tolerates the out-of-service taint, so fencing does not remove it. If the machine is off, delete the pod: %1</source>
        <translation>Der Pod toleriert den Taint out-of-service, das Abriegeln entfernt ihn also nicht. Ist die Maschine aus, löschen Sie den Pod: %1</translation>
    </message>
    <message>
        <source>While it is fenced, the node takes no pods, and Kubernetes detaches its volumes without waiting for an unmount. Unfence it, which removes the out-of-service taint.</source>
        <translation>Solange er abgeriegelt ist, nimmt der Node keine Pods auf, und Kubernetes trennt seine Volumes, ohne auf das Aushängen zu warten. Geben Sie ihn frei. Das entfernt den Taint out-of-service.</translation>
    </message>
    <message>
        <source>The data is not lost. Adding a node alone would not help. Have %1 run where the disk is, or change the affinity from required to preferred. See: %2</source>
        <translation>Die Daten sind nicht verloren. Ein weiterer Node allein würde nicht helfen. Lassen Sie %1 dort laufen, wo die Disk ist, oder ändern Sie die Affinität von required auf preferred. Siehe: %2</translation>
    </message>
    <message>
        <source>The data is not lost. Adding a node would not help. Move %1 elsewhere, or change the anti-affinity from required to preferred. See: %2</source>
        <translation>Die Daten sind nicht verloren. Ein weiterer Node würde nicht helfen. Verschieben Sie %1 an einen anderen Ort, oder ändern Sie die Anti-Affinität von required auf preferred. Siehe: %2</translation>
    </message>
    <message>
        <source>Its data is not lost. Add a node there or make one available, or restore a snapshot of the disk elsewhere.</source>
        <translation>Die Daten sind nicht verloren. Fügen Sie dort einen Node hinzu, oder machen Sie einen frei. Oder stellen Sie einen Snapshot der Disk an einem anderen Ort wieder her.</translation>
    </message>
    <message>
        <source>Its data is not lost. A node there would not help, since the pod&apos;s affinity or topology spread constraints would keep it off a new node too. Loosen those.</source>
        <translation>Die Daten sind nicht verloren. Ein Node dort würde nicht helfen, da die Affinität oder die Topology Spread Constraints des Pods ihn auch von einem neuen Node fernhalten würden. Lockern Sie diese Vorgaben.</translation>
    </message>
    <message>
        <source>If you are keeping the node, uncordon it, and the pod starts on its own disk: %1</source>
        <translation>Wenn Sie den Node behalten, entsperren Sie ihn (uncordon). Der Pod startet dann mit seiner eigenen Disk: %1</translation>
    </message>
    <message>
        <source>One of the disks has to be given up, and you choose which.</source>
        <translation>Eine der Disks muss aufgegeben werden, und Sie wählen, welche.</translation>
    </message>
    <message>
        <source>Claim %1 cannot get a volume: %2</source>
        <translation>Claim %1 kann kein Volume bekommen: %2</translation>
    </message>
    <message>
        <source>Add a volume or free capacity of at least %1 on a node that the pod can use. See: %2</source>
        <translation>Stellen Sie auf einem Node, den der Pod nutzen kann, ein Volume oder freien Platz von mindestens %1 bereit. Siehe: %2</translation>
    </message>
    <message>
        <source>The disk is not the cause. Move other pods off that node, or lower this pod&apos;s requests. See: %1</source>
        <translation>Die Disk ist nicht die Ursache. Verlegen Sie andere Pods von diesem Node, oder senken Sie die Requests dieses Pods. Siehe: %1</translation>
    </message>
    <message>
        <source>The disk is not the cause. Change the node or the pod&apos;s template so that they fit. See: %1</source>
        <translation>Die Disk ist nicht die Ursache. Ändern Sie den Node oder das Template des Pods, sodass beide zusammenpassen. Siehe: %1</translation>
    </message>
    <message>
        <source>If you lift the protection, Unknot first removes the object&apos;s references to the owners that are being deleted. Their deletion can then finish, and the object stays.</source>
        <translation>Wenn Sie den Schutz aufheben, entfernt Unknot zuerst die Verweise des Objekts auf die Besitzer, die gerade gelöscht werden. Deren Löschen kann dann enden, und das Objekt bleibt.</translation>
    </message>
    <message>
        <source>Restore that source first. If you removed the claim&apos;s dataSource instead, the claim would start empty.</source>
        <translation>Stellen Sie zuerst diese Quelle wieder her. Würden Sie stattdessen die dataSource des Claims entfernen, würde er leer starten.</translation>
    </message>
    <message>
        <source>%1. Namespace %2 has a snapshot of that name, but a claim restores only from its own namespace</source>
        <translation>%1. Namespace %2 hat einen Snapshot dieses Namens, aber ein Claim lässt sich nur aus seinem eigenen Namespace wiederherstellen</translation>
    </message>
    <message>
        <source>Give the driver more disks, or create the claim again with a smaller size. See: %1</source>
        <translation>Geben Sie dem Treiber mehr Disks, oder erstellen Sie den Claim mit einer kleineren Größe neu. Siehe: %1</translation>
    </message>
    <message>
        <source>Unknot did not find the provisioner&apos;s controller. Check that it runs, and read its log and the claim&apos;s Events: %1</source>
        <translation>Unknot hat den Controller des Provisioners nicht gefunden. Prüfen Sie, ob er läuft, und lesen Sie sein Log und die Events des Claims: %1</translation>
    </message>
    <message>
        <source>Check the status of that data source, and the controller that handles its kind. See: %1</source>
        <translation>Prüfen Sie den Status dieser Datenquelle und den Controller für diese Art von Objekt. Siehe: %1</translation>
    </message>
    <message>
        <source>%1 is no longer built into Kubernetes. %2</source>
        <translation>%1 ist nicht mehr in Kubernetes eingebaut. %2</translation>
    </message>
    <message>
        <source>The data is not touched. The kubelet grows the file system within two minutes if the driver can do that while the pod runs. Otherwise the pod needs a restart.</source>
        <translation>Die Daten sind unberührt. Das Kubelet vergrößert das Dateisystem binnen zwei Minuten, wenn der Treiber das bei laufendem Pod kann. Andernfalls braucht der Pod einen Neustart.</translation>
    </message>
    <message>
        <source>%1. Its driver has not finished, and Unknot found no error</source>
        <translation>%1. Sein Treiber ist noch nicht fertig, und Unknot hat keinen Fehler gefunden</translation>
    </message>
    <message>
        <source>%1, and no resizer has started to grow it</source>
        <translation>%1, und kein Resizer hat begonnen, ihn zu vergrößern</translation>
    </message>
    <message>
        <source>No controller of %1 was found. Check that the driver runs a resizer.</source>
        <translation>Es wurde kein Controller von %1 gefunden. Prüfen Sie, ob der Treiber einen Resizer ausführt.</translation>
    </message>
    <message>
        <source>Do not scale %1 down yet: it has whenScaled: Delete, so scaling down deletes its claims. First set whenScaled to Retain: %2</source>
        <translation>Skalieren Sie %1 noch nicht herunter: Es hat whenScaled: Delete, das Herunterskalieren löscht also seine Claims. Setzen Sie zuerst whenScaled auf Retain: %2</translation>
    </message>
    <message>
        <source>The claim&apos;s owner may delete the claim along with its pod, so first set the volume to Retain: %1</source>
        <translation>Der Besitzer des Claims kann ihn zusammen mit dem Pod löschen. Setzen Sie das Volume deshalb zuerst auf Retain: %1</translation>
    </message>
    <message>
        <source>%1. Its driver fails to grow it</source>
        <translation>%1. Sein Treiber schafft es nicht, ihn zu vergrößern</translation>
    </message>
    <message>
        <source>The change to the volume attributes of claim %1 has not finished (%2)</source>
        <translation>Die Änderung der Volume-Attribute von Claim %1 ist nicht abgeschlossen (%2)</translation>
    </message>
    <message>
        <source>Do not delete files that you do not know: a database cannot start without its logs.</source>
        <translation>Löschen Sie keine Dateien, die Sie nicht kennen: Eine Datenbank kann ohne ihre Logs nicht starten.</translation>
    </message>
    <message>
        <source>This claim cannot grow, since no driver controls the size of its volume. Make room on the disk that it is on, enlarge that disk, or move the data to a larger one.</source>
        <translation>Dieser Claim kann nicht wachsen, weil kein Treiber die Größe seines Volumes bestimmt. Schaffen Sie Platz auf seiner Disk, vergrößern Sie diese, oder ziehen Sie die Daten auf eine größere um.</translation>
    </message>
    <message>
        <source>An operator manages this claim, so raise the size in the operator&apos;s resource: %1.</source>
        <translation>Ein Operator verwaltet diesen Claim. Erhöhen Sie die Größe daher in der Ressource des Operators: %1.</translation>
    </message>
    <message>
        <source>StorageClass %1 allows no expansion. If its driver can expand volumes, turn expansion on with this command, and then grow the claim: %2</source>
        <translation>StorageClass %1 erlaubt keine Vergrößerung. Wenn ihr Treiber Volumes vergrößern kann, erlauben Sie das mit diesem Befehl, und vergrößern Sie dann den Claim: %2</translation>
    </message>
    <message>
        <source>%1, and no snapshot controller has started on it</source>
        <translation>%1, und kein Snapshot-Controller hat damit begonnen</translation>
    </message>
    <message>
        <source>Once the snapshot is ready or deleted, the claim disappears and its volume is erased.</source>
        <translation>Sobald der Snapshot bereit oder gelöscht ist, verschwindet der Claim, und sein Volume wird samt Daten gelöscht.</translation>
    </message>
    <message>
        <source>Once the snapshot is ready or deleted, the claim disappears.</source>
        <translation>Sobald der Snapshot bereit oder gelöscht ist, verschwindet der Claim.</translation>
    </message>
    <message>
        <source>Volume %1 is %2: its claim is gone, and no other claim can bind it while its claimRef still names the old one</source>
        <translation>Volume %1 ist %2: Sein Claim ist weg, und kein anderer Claim kann es binden, solange seine claimRef noch den alten nennt</translation>
    </message>
    <message>
        <source>Check that the provisioner runs, and read its log. See: %1</source>
        <translation>Prüfen Sie, ob der Provisioner läuft, und lesen Sie sein Log. Siehe: %1</translation>
    </message>
    <message>
        <source>No pod of %1 can be created, because its ServiceAccount %2 does not exist</source>
        <translation>Kein Pod von %1 lässt sich anlegen, weil sein ServiceAccount %2 nicht existiert</translation>
    </message>
    <message>
        <source>Have the ServiceAccount created again, with its role bindings.</source>
        <translation>Lassen Sie den ServiceAccount samt seinen Role Bindings neu anlegen.</translation>
    </message>
    <message>
        <source>Correct the pod template, or the policy that refuses it. See: %1</source>
        <translation>Korrigieren Sie die Pod-Vorlage oder die Richtlinie, die sie ablehnt. Siehe: %1</translation>
    </message>
    <message>
        <source>%1 lacks pods: it has made %2 of %3</source>
        <translation>%1 fehlen Pods: Erstellt sind %2 von %3</translation>
    </message>
    <message>
        <source>The new pod %1 cannot start until the old pod %2 is gone, but the rolling update of %3 keeps the old pod until the new one is Ready</source>
        <translation>Der neue Pod %1 kann erst starten, wenn der alte Pod %2 weg ist, aber das Rolling Update von %3 behält den alten Pod, bis der neue Ready ist</translation>
    </message>
    <message>
        <source>%1 needs the driver %2, which seems not to be installed: no CSIDriver, node or workload of the cluster has it</source>
        <translation>%1 braucht den Treiber %2, der offenbar nicht installiert ist: Kein CSIDriver, Node oder Workload des Clusters hat ihn</translation>
    </message>
    <message>
        <source>Install the driver %1, and the claim gets its volume by itself. If you meant another driver, create the claim again with one of that driver&apos;s classes: %2</source>
        <translation>Installieren Sie den Treiber %1, dann bekommt der Claim sein Volume von selbst. War ein anderer Treiber gemeint, erstellen Sie den Claim mit einer von dessen Klassen neu: %2</translation>
    </message>
    <message>
        <source>Get one of its pods running, and the driver then does the pending work by itself. See: %1</source>
        <translation>Bringen Sie einen seiner Pods zum Laufen, dann holt der Treiber die ausstehende Arbeit von selbst nach. Siehe: %1</translation>
    </message>
    <message>
        <source>no volume yet, is kept</source>
        <translation>ohne Volume, bleibt</translation>
    </message>
    <message>
        <source>on unusable node</source>
        <translation>Node nicht nutzbar</translation>
    </message>
    <message>
        <source>tied to</source>
        <translation>liegt auf</translation>
    </message>
    <message>
        <source>These files were skipped, since no Kubernetes object was read from them: %1.</source>
        <translation>Diese Dateien wurden übersprungen, da aus ihnen kein Kubernetes-Objekt gelesen wurde: %1.</translation>
    </message>
    <message>
        <source>the tool that collected the bundle failed: see %1</source>
        <translation>das Werkzeug, das das Bundle gesammelt hat, ist fehlgeschlagen: siehe %1</translation>
    </message>
    <message>
        <source>A ServiceAccount was garbage-collected, and running pods get 401</source>
        <translation>Ein ServiceAccount wurde automatisch gelöscht, und laufende Pods erhalten 401</translation>
    </message>
    <message>
        <source>Two brokers have their disks on the same occupied node</source>
        <translation>Zwei Broker haben ihre Disks auf demselben belegten Node</translation>
    </message>
    <message>
        <source>A claim was deleted by mistake, and lasts only as long as its pod</source>
        <translation>Ein Claim wurde versehentlich gelöscht und bleibt nur so lange wie sein Pod</translation>
    </message>
    <message>
        <source>it is truncated: it ends on line %1, in the middle of the part that begins on line %2</source>
        <translation>der Inhalt ist abgeschnitten: Er endet in Zeile %1, mitten im Abschnitt ab Zeile %2</translation>
    </message>
    <message>
        <source>in the part that begins on line %1, %2</source>
        <translation>im Abschnitt ab Zeile %1: %2</translation>
    </message>
    <message>
        <source>it is a kustomization. Run kustomize build, and give Unknot the output</source>
        <translation>es ist eine Kustomization. Führen Sie kustomize build aus, und geben Sie Unknot die Ausgabe</translation>
    </message>
    <message>
        <source>you have no permission to open the folder</source>
        <translation>Ihnen fehlt die Berechtigung, den Ordner zu öffnen</translation>
    </message>
    <message>
        <source>the dump redacts values that Unknot has to compare</source>
        <translation>der Dump schwärzt Werte, die Unknot vergleichen muss</translation>
    </message>
    <message>
        <source>the dump has the pods, but leaves out their status</source>
        <translation>der Dump enthält die Pods, aber nicht ihren Status</translation>
    </message>
    <message>
        <source>%1 is Ready on node %2, which is missing from the dump</source>
        <translation>%1 ist Ready auf Node %2, der im Dump fehlt</translation>
    </message>
    <message>
        <source>the dump has %1 with two UIDs, so it mixes different clusters or points in time</source>
        <translation>der Dump enthält %1 mit zwei UIDs, mischt also verschiedene Cluster oder Zeitpunkte</translation>
    </message>
    <message>
        <source>the text that its YAML aliases expand to</source>
        <translation>der Inhalt der aufgelösten YAML-Aliase</translation>
    </message>
    <message>
        <source>the YAML alias on line %1 points at nothing, or at a block that contains it</source>
        <translation>der YAML-Alias in Zeile %1 zeigt auf nichts oder auf einen Block, der ihn selbst enthält</translation>
    </message>
    <message>
        <source>line %1 looks like a template. Render it first, and give Unknot the output</source>
        <translation>Zeile %1 sieht wie ein Template aus. Rendern Sie es zuerst, und geben Sie Unknot die Ausgabe</translation>
    </message>
    <message>
        <source>Unknot changes nothing in a cluster without an audit trail to record it</source>
        <translation>Ohne ein Audit-Protokoll, das es festhält, ändert Unknot nichts an einem Cluster</translation>
    </message>
    <message>
        <source>The auth-provider &quot;%1&quot; in %2 needs an id-token, and cannot be combined with an exec plugin. Log in with kubectl first, or switch to an exec plugin.</source>
        <translation>Der auth-provider „%1“ in %2 braucht ein id-token und lässt sich nicht mit einem exec-Plugin kombinieren. Melden Sie sich zuerst mit kubectl an oder wechseln Sie zu einem exec-Plugin.</translation>
    </message>
    <message>
        <source>it asks for a login, and Unknot does not read credentials from Secrets</source>
        <translation>er verlangt eine Anmeldung, und Unknot liest keine Zugangsdaten aus Secrets</translation>
    </message>
    <message>
        <source>it did not answer in full within %1</source>
        <translation>er hat binnen %1 nicht vollständig geantwortet</translation>
    </message>
    <message>
        <source>Prometheus has no usage figure for claim %1</source>
        <translation>Prometheus hat keinen Belegungswert für Claim %1</translation>
    </message>
    <message>
        <source>%1: Unknot does not follow redirects, because that would send your credentials to the new address</source>
        <translation>%1: Unknot folgt keiner Weiterleitung, weil Ihre Zugangsdaten dabei an die neue Adresse gingen</translation>
    </message>
    <message>
        <source>mover image %1</source>
        <translation>Mover-Image %1</translation>
    </message>
    <message>
        <source>Forgot %1. %2 If its token is stored in a keychain, remove it there by hand.</source>
        <translation>%1 entfernt. %2 Falls das Token in einem Schlüsselbund liegt, entfernen Sie es von Hand.</translation>
    </message>
    <message>
        <source>%1 is empty, or has a line that is not a valid setting</source>
        <translation>%1 ist leer oder enthält eine Zeile, die keine gültige Einstellung ist</translation>
    </message>
    <message>
        <source>The allowed-signers file cannot be read.</source>
        <translation>Die Datei mit den erlaubten Unterzeichnern ist nicht lesbar.</translation>
    </message>
    <message>
        <source>Deleting the claim erases its data.</source>
        <translation>Wird der Claim gelöscht, werden seine Daten vernichtet.</translation>
    </message>
    <message>
        <source>Its volume handle in the driver %1 is %2.</source>
        <translation>Sein Volume-Handle im Treiber %1 ist %2.</translation>
    </message>
    <message>
        <source>The claim&apos;s owner was not read. If that owner is gone, the garbage collector deletes the claim too.</source>
        <translation>Der Besitzer des Claims wurde nicht gelesen. Fehlt er, löscht der Garbage Collector auch den Claim.</translation>
    </message>
    <message>
        <source>It is reserved for claim %1/%2, or was left behind by that claim.</source>
        <translation>Es ist für Claim %1/%2 reserviert oder von diesem Claim zurückgeblieben.</translation>
    </message>
    <message>
        <source>Its claim %1/%2 is gone, so its reclaim policy erases its data.</source>
        <translation>Sein Claim %1/%2 ist weg, daher vernichtet seine Reclaim-Policy die Daten.</translation>
    </message>
    <message>
        <source>Pod %1 uses it on a node that is down.</source>
        <translation>Pod %1 nutzt es auf einem ausgefallenen Node.</translation>
    </message>
    <message>
        <source>Afterwards, delete that pod and its temporary claim, and put the volume back as it was. The data stays.</source>
        <translation>Löschen Sie danach diesen Pod und seinen vorübergehenden Claim, und stellen Sie den alten Zustand des Volumes wieder her. Die Daten bleiben.</translation>
    </message>
    <message>
        <source>To erase it, first remove Unknot&apos;s annotations, which make the admission policy keep it at Retain. This step does not erase the data yet.</source>
        <translation>Um es zu vernichten, entfernen Sie zuerst die Annotationen von Unknot, durch die die Admission-Policy es auf Retain hält. Dieser Schritt vernichtet die Daten noch nicht.</translation>
    </message>
    <message>
        <source>This erases the data for good, through the volume&apos;s provisioner. If the volume has no provisioner, delete the volume afterwards, and wipe the disk yourself.</source>
        <translation>Dies vernichtet die Daten endgültig, über den Provisioner des Volumes. Hat das Volume keinen Provisioner, löschen Sie es danach und leeren Sie die Disk selbst.</translation>
    </message>
    <message>
        <source>Nothing refers to it in the fields that Unknot reads</source>
        <translation>In den Feldern, die Unknot liest, verweist nichts darauf</translation>
    </message>
    <message>
        <source>Objects of these kinds could use it, but were not read: %1.</source>
        <translation>Objekte dieser Typen könnten es nutzen, wurden aber nicht gelesen: %1.</translation>
    </message>
    <message>
        <source>Without an owner</source>
        <translation>Ohne Besitzer</translation>
    </message>
    <message>
        <source>Some volumes are bound to claims in namespaces that are missing from what was read: %1.</source>
        <translation>Manche Volumes sind an Claims in Namespaces gebunden, die in den gelesenen Daten fehlen: %1.</translation>
    </message>
    <message>
        <source>These files were not read in full, so objects may be missing: %1.</source>
        <translation>Diese Dateien wurden nicht ganz gelesen, daher können Objekte fehlen: %1.</translation>
    </message>
    <message>
        <source>These workloads report more pods in their status than were read: %1.</source>
        <translation>Diese Workloads melden in ihrem Status mehr Pods, als gelesen wurden: %1.</translation>
    </message>
    <message>
        <source>%1 still exists, but its ServiceAccounts are gone.</source>
        <translation>%1 existiert noch, aber seine ServiceAccounts sind weg.</translation>
    </message>
    <message>
        <source>A new ServiceAccount named %1 would get the role that this binding grants. Delete the binding.</source>
        <translation>Ein neuer ServiceAccount namens %1 bekäme die Rolle, die dieses Binding vergibt. Löschen Sie das Binding.</translation>
    </message>
    <message>
        <source>Leftover annotations</source>
        <translation>Übrige Annotationen</translation>
    </message>
    <message>
        <source>Everything that uses %1 would be deleted together with the same owner</source>
        <translation>Alles, was %1 nutzt, würde zusammen mit demselben Besitzer gelöscht</translation>
    </message>
    <message>
        <source>All owners of %1 are gone or being deleted, and the garbage collector keeps trying to delete it</source>
        <translation>Alle Besitzer von %1 sind weg oder werden gerade gelöscht, und der Garbage Collector versucht weiter, es zu löschen</translation>
    </message>
    <message>
        <source>Do not delete the admission policy by hand: the object would be deleted within seconds. If you lift the protection with Unknot, the object is kept.</source>
        <translation>Löschen Sie die Admission-Policy nicht von Hand: Das Objekt würde binnen Sekunden gelöscht. Wenn Sie den Schutz mit Unknot aufheben, bleibt das Objekt erhalten.</translation>
    </message>
    <message>
        <source>All that its protection still does is block a deliberate deletion, so you can lift it.</source>
        <translation>Sein Schutz verhindert nur noch ein absichtliches Löschen. Sie können ihn daher aufheben.</translation>
    </message>
    <message>
        <source>No StorageNodeSet uses anything that would be deleted together with another one.</source>
        <translation>Kein StorageNodeSet nutzt etwas, das zusammen mit einem anderen gelöscht würde.</translation>
    </message>
    <message numerus="yes">
        <source>A StorageNodeSet owns %n object(s) that others use.</source>
        <translation>
            <numerusform>Ein StorageNodeSet besitzt %n Objekt, das andere nutzen.</numerusform>
            <numerusform>Ein StorageNodeSet besitzt %n Objekte, die andere nutzen.</numerusform>
        </translation>
    </message>
    <message>
        <source>That Application prunes automatically, so it can happen at any moment.</source>
        <translation>Bei dieser Application läuft das Pruning automatisch, es kann also jeden Moment geschehen.</translation>
    </message>
    <message>
        <source>Set Retain first, which keeps the data whatever is pruned. To keep the claim too, put it back into Git, or give it the sync option Prune=false.</source>
        <translation>Setzen Sie zuerst Retain: Dann bleiben die Daten erhalten, egal was das Pruning entfernt. Soll auch der Claim bleiben, nehmen Sie ihn wieder in Git auf oder geben Sie ihm die Sync-Option Prune=false.</translation>
    </message>
    <message>
        <source>It is the old disk from a move, so it lacks everything written since that move.</source>
        <translation>Es ist die alte Disk eines Umzugs, daher fehlt ihr alles, was seit dem Umzug geschrieben wurde.</translation>
    </message>
    <message>
        <source>This volume was freed for other claims, so it may hold another claim&apos;s data by now. Look at it before you restore it.</source>
        <translation>Dieses Volume wurde für andere Claims freigegeben und kann inzwischen die Daten eines anderen Claims enthalten. Prüfen Sie es vor dem Wiederherstellen.</translation>
    </message>
    <message>
        <source>The data on volume %1 can be erased at any moment, because its reclaim policy is now %3. It is the data that %2 left behind.</source>
        <translation>Die Daten auf Volume %1 können jederzeit vernichtet werden, weil seine Reclaim-Policy jetzt %3 ist. Es sind die Daten, die %2 zurückgelassen hat.</translation>
    </message>
    <message>
        <source>Volume %1 is no longer set to Retain</source>
        <translation>Volume %1 steht nicht mehr auf Retain</translation>
    </message>
    <message>
        <source>The pod does not see this data, because a new claim of the same name uses volume %1. To give the data back, first make sure that %1 has Retain. Without that, deleting the new claim erases what the pod has written since. Then stop the workload, delete the new claim, and reattach the old volume.</source>
        <translation>Der Pod sieht diese Daten nicht, weil ein neuer Claim desselben Namens Volume %1 nutzt. Um sie zurückzugeben, stellen Sie zuerst sicher, dass %1 auf Retain steht. Sonst vernichtet das Löschen des neuen Claims, was der Pod seither geschrieben hat. Stoppen Sie dann den Workload, löschen Sie den neuen Claim und binden Sie das alte Volume wieder an.</translation>
    </message>
    <message>
        <source>Several volumes for one claim</source>
        <translation>Mehrere Volumes für einen Claim</translation>
    </message>
    <message>
        <source>Find out which volume has the current data. On each of the others, change claimRef to a different claim name.</source>
        <translation>Finden Sie heraus, welches Volume die aktuellen Daten hat. Tragen Sie bei allen anderen in claimRef einen anderen Claim-Namen ein.</translation>
    </message>
    <message>
        <source>Deletes %1 and the objects that only it needs. Choose this if you want to remove it anyway.</source>
        <translation>Löscht %1 und die Objekte, die sonst nichts braucht. Wählen Sie das, wenn Sie es ohnehin entfernen wollen.</translation>
    </message>
    <message>
        <source>The problem returns if the operator gives the shared object a new owner while others still use it.</source>
        <translation>Das Problem kehrt zurück, wenn der Operator dem geteilten Objekt einen neuen Besitzer gibt, während andere es noch nutzen.</translation>
    </message>
    <message>
        <source>%1 is shared, and only its protection keeps it from being deleted together with %2.</source>
        <translation>%1 wird geteilt, und nur sein Schutz verhindert, dass es zusammen mit %2 gelöscht wird.</translation>
    </message>
    <message>
        <source>Keep the protection until the operator gives each %1 its own %2, or lists every %1 as an owner.</source>
        <translation>Behalten Sie den Schutz, bis der Operator jedem %1 ein eigenes %2 gibt oder jedes %1 als Besitzer einträgt.</translation>
    </message>
    <message numerus="yes">
        <source>ServiceAccount %1 is being deleted. Starting one minute after the deletion began, the API server answers 401 to %n pod(s).</source>
        <translation>
            <numerusform>ServiceAccount %1 wird gelöscht. Ab einer Minute nach Beginn der Löschung antwortet der API-Server %n Pod mit 401.</numerusform>
            <numerusform>ServiceAccount %1 wird gelöscht. Ab einer Minute nach Beginn der Löschung antwortet der API-Server %n Pods mit 401.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The API server answers 401 to %n pod(s), because ServiceAccount %1 was deleted and recreated.</source>
        <translation>
            <numerusform>Der API-Server antwortet %n Pod mit 401, weil ServiceAccount %1 gelöscht und neu erstellt wurde.</numerusform>
            <numerusform>Der API-Server antwortet %n Pods mit 401, weil ServiceAccount %1 gelöscht und neu erstellt wurde.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is inferred from timestamps. It should heal by itself by %1. Restarting the pods ends it now.</source>
        <translation>Das ist aus Zeitstempeln abgeleitet. Es sollte sich bis %1 von selbst erledigen. Ein Neustart der Pods behebt es sofort.</translation>
    </message>
    <message>
        <source>%1 is missing. To grow its disks, Unknot deleted it while keeping its pods and claims, and has not recreated it yet.</source>
        <translation>%1 fehlt. Um seine Disks zu vergrößern, hat Unknot es gelöscht, dabei seine Pods und Claims behalten und es noch nicht neu angelegt.</translation>
    </message>
    <message>
        <source>A copy of the manifest of %1 is left over from growing its disks.</source>
        <translation>Vom Vergrößern der Disks von %1 ist eine Kopie seines Manifests übrig geblieben.</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) {is|are} missing, and nothing recreates {it|them}. Finish growing the disks.</source>
        <translation>
            <numerusform>%n Pod fehlt, und nichts legt ihn neu an. Schließen Sie die Vergrößerung ab.</numerusform>
            <numerusform>%n Pods fehlen, und nichts legt sie neu an. Schließen Sie die Vergrößerung ab.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its pods keep running, but a pod that ends is not replaced. Finish growing the disks.</source>
        <translation>Seine Pods laufen weiter, aber ein Pod, der endet, wird nicht ersetzt. Schließen Sie die Vergrößerung ab.</translation>
    </message>
    <message>
        <source>Finish growing the disks, which deletes that copy.</source>
        <translation>Schließen Sie die Vergrößerung ab. Dabei wird diese Kopie gelöscht.</translation>
    </message>
    <message>
        <source>Finish growing the disks…</source>
        <translation>Vergrößerung abschließen…</translation>
    </message>
    <message>
        <source>If claim %1 is deleted, its pod starts on stale data. A move of that claim was interrupted, and the copy is still reserved for it.</source>
        <translation>Wird Claim %1 gelöscht, startet sein Pod mit veralteten Daten. Ein Umzug dieses Claims wurde unterbrochen, und die Kopie ist noch für ihn reserviert.</translation>
    </message>
    <message>
        <source>A move of claim %1 was interrupted, or has not been completed yet. Its old disk is kept.</source>
        <translation>Ein Umzug von Claim %1 wurde unterbrochen oder ist noch nicht abgeschlossen. Seine alte Disk bleibt erhalten.</translation>
    </message>
    <message>
        <source>Finish the move, unless Unknot is still working on it. If no pod can have written to the copy, the claim goes back to the old disk. Otherwise it uses the copy.</source>
        <translation>Schließen Sie den Umzug ab, sofern Unknot nicht noch daran arbeitet. Wenn kein Pod auf die Kopie geschrieben haben kann, kehrt der Claim zur alten Disk zurück. Andernfalls nutzt er die Kopie.</translation>
    </message>
    <message>
        <source>Finish the move…</source>
        <translation>Umzug abschließen…</translation>
    </message>
    <message>
        <source>Resume the evacuation…</source>
        <translation>Räumung fortsetzen…</translation>
    </message>
    <message>
        <source>Abandon the evacuation…</source>
        <translation>Räumung aufgeben…</translation>
    </message>
    <message>
        <source>Node %1 has Unknot&apos;s annotation for an evacuation</source>
        <translation>Node %1 trägt Unknots Annotation für eine Räumung</translation>
    </message>
    <message>
        <source>Effect unknown</source>
        <translation>Wirkung unbekannt</translation>
    </message>
    <message>
        <source>Leaves an orphaned disk</source>
        <translation>Hinterlässt eine verwaiste Disk</translation>
    </message>
    <message>
        <source>Breaks a remaining object</source>
        <translation>Beschädigt ein bleibendes Objekt</translation>
    </message>
    <message>
        <source>Blocked by a disruption budget</source>
        <translation>Von Disruption-Budget blockiert</translation>
    </message>
    <message>
        <source>Retiring it is an alternative: that deletes it too, but keeps every disk and whatever other objects need.</source>
        <translation>Sie können es stattdessen stilllegen: Das löscht es ebenfalls, behält aber jede Disk und alles, was andere Objekte brauchen.</translation>
    </message>
    <message>
        <source>The disk can be reached, so a move keeps its data. An unbind would start the pod on a new, empty disk.</source>
        <translation>Die Disk ist erreichbar, deshalb bleiben ihre Daten bei einem Umzug erhalten. Ein Unbind würde den Pod mit einer neuen, leeren Disk starten.</translation>
    </message>
    <message>
        <source>Start it on an empty disk…</source>
        <translation>Mit leerer Disk starten…</translation>
    </message>
    <message>
        <source>Move all data off %1…</source>
        <translation>Alle Daten von %1 umziehen…</translation>
    </message>
    <message>
        <source>%1 But these pods would still not run afterwards, and their previews say why: %2.</source>
        <translation>%1 Aber diese Pods würden auch danach nicht laufen, und ihre Vorschau sagt, warum: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) {waits|wait} for %1</source>
        <translation>
            <numerusform>%n Objekt wartet auf %1</numerusform>
            <numerusform>%n Objekte warten auf %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 In all, %n object(s) {waits|wait} for %2: %3.</source>
        <translation>
            <numerusform>%1 Insgesamt wartet %n Objekt auf %2: %3.</numerusform>
            <numerusform>%1 Insgesamt warten %n Objekte auf %2: %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 loses its data at its next restart</source>
        <translation>%1 verliert beim nächsten Neustart seine Daten</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) {is|are} down or missing for reasons that Unknot does not report as findings, such as a crash of a pod that has no claim.</source>
        <translation>
            <numerusform>%n Pod ist ausgefallen oder fehlt aus Gründen, die Unknot nicht als Befund meldet, etwa weil ein Pod ohne Claim abstürzt.</numerusform>
            <numerusform>%n Pods sind ausgefallen oder fehlen aus Gründen, die Unknot nicht als Befund meldet, etwa weil ein Pod ohne Claim abstürzt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n possible problem(s) {is|are} not counted yet: {it is|they are} new, under %1 old, or something is still starting.</source>
        <translation>
            <numerusform>%n mögliches Problem zählt noch nicht: Es ist neu, unter %1 alt, oder etwas startet noch.</numerusform>
            <numerusform>%n mögliche Probleme zählen noch nicht: Sie sind neu, unter %1 alt, oder etwas startet noch.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>For %n claim(s), it is unknown how full the disk is.</source>
        <translation>
            <numerusform>Bei %n Claim ist unbekannt, wie voll die Disk ist.</numerusform>
            <numerusform>Bei %n Claims ist unbekannt, wie voll die Disk ist.</numerusform>
        </translation>
    </message>
    <message>
        <source>Checked %1 for being stuck, and %2 for stuck deletions and risky owner references.</source>
        <translation>Geprüft: %1 auf Blockaden und %2 auf hängende Löschungen und riskante Besitzverhältnisse.</translation>
    </message>
    <message>
        <source>anything that is stuck on one of these can go unnoticed</source>
        <translation>was an einem davon hängt, kann unbemerkt bleiben</translation>
    </message>
    <message>
        <source>Unknot cannot confirm that any pod needs an unbind</source>
        <translation>Unknot kann für keinen Pod bestätigen, dass er einen Unbind braucht</translation>
    </message>
    <message>
        <source>any unbound claim in a pod&apos;s group blocks its unbind (Gate 3)</source>
        <translation>jeder ungebundene Claim in der Gruppe eines Pods blockiert dessen Unbind (Gate 3)</translation>
    </message>
    <message>
        <source>it is unknown whether somebody has paused unbinds</source>
        <translation>es ist unbekannt, ob jemand Unbinds pausiert hat</translation>
    </message>
    <message>
        <source>a shared ServiceAccount can go unnoticed</source>
        <translation>ein geteilter ServiceAccount kann unbemerkt bleiben</translation>
    </message>
    <message>
        <source>risky owner references among these can go unnoticed</source>
        <translation>riskante Besitzverhältnisse darunter können unbemerkt bleiben</translation>
    </message>
    <message>
        <source>Line %1 of %2 must have the form &quot;SEVERITY TYPE OBJECT&quot;, &quot;unread KIND&quot; or &quot;[CONTEXT]&quot;.</source>
        <translation>Zeile %1 von %2 muss die Form „SEVERITY TYPE OBJECT“, „unread KIND“ oder „[CONTEXT]“ haben.</translation>
    </message>
    <message>
        <source>Claim %1 binds only once a pod mounts it, and no pod does.</source>
        <translation>Claim %1 wird erst gebunden, wenn ein Pod ihn einhängt, und das tut kein Pod.</translation>
    </message>
    <message>
        <source>For an object of this kind, Unknot reads only whether it is Terminating, and the workloads, pods and claims that it owns.</source>
        <translation>Bei einem Objekt dieses Typs liest Unknot nur, ob es Terminating ist, sowie die Workloads, Pods und Claims, die ihm gehören.</translation>
    </message>
    <message>
        <source>The file is from an older Unknot and lacks some fields, so some causes cannot be seen in it.</source>
        <translation>Die Datei stammt von einem älteren Unknot. Ihr fehlen einige Felder, daher sind manche Ursachen darin nicht zu erkennen.</translation>
    </message>
    <message>
        <source>%1 has been waiting for less than %2, which may be normal. %3. %4</source>
        <translation>%1 wartet, aber kürzer als %2, was normal sein kann. %3. %4</translation>
    </message>
    <message>
        <source>Claim %1 is running out of room</source>
        <translation>Claim %1 geht der Platz aus</translation>
    </message>
    <message>
        <source>Node %1 is back</source>
        <translation>Node %1 ist zurück</translation>
    </message>
    <message>
        <source>Node %1 is Ready again, after %2.</source>
        <translation>Node %1 ist nach %2 wieder Ready.</translation>
    </message>
    <message>
        <source>Node %1 is down</source>
        <translation>Node %1 ist ausgefallen</translation>
    </message>
    <message>
        <source>Node %1 stopped answering.</source>
        <translation>Node %1 antwortet nicht mehr.</translation>
    </message>
    <message>
        <source>Node %1 reports that it is not ready.</source>
        <translation>Node %1 meldet, dass er nicht bereit ist.</translation>
    </message>
    <message>
        <source>It has got worse: %1</source>
        <translation>Es ist schlimmer geworden: %1</translation>
    </message>
    <message>
        <source>It is back: %1</source>
        <translation>Es ist wieder da: %1</translation>
    </message>
    <message>
        <source>Node %1 is still fenced. Unfence it when it is back, or delete it.</source>
        <translation>Node %1 ist noch abgeriegelt. Heben Sie das auf, wenn er zurück ist, oder löschen Sie ihn.</translation>
    </message>
    <message>
        <source>A scan no longer finds it, after %1.</source>
        <translation>Nach %1 findet ein Scan das Problem nicht mehr.</translation>
    </message>
    <message numerus="yes">
        <source>%n claim(s) no longer {has its|have their} data: %1.</source>
        <translation>
            <numerusform>%n Claim hat seine Daten nicht mehr: %1.</numerusform>
            <numerusform>%n Claims haben ihre Daten nicht mehr: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>No fix was made from this computer.</source>
        <translation>Von diesem Computer aus wurde nichts behoben.</translation>
    </message>
    <message>
        <source>Fixes: %1.</source>
        <translation>Behebungen: %1.</translation>
    </message>
    <message>
        <source>The history begins</source>
        <translation>Der Verlauf beginnt</translation>
    </message>
    <message>
        <source>Unknot began to watch this cluster. It does not know what happened before.</source>
        <translation>Unknot hat begonnen, diesen Cluster zu beobachten. Was vorher geschah, weiß es nicht.</translation>
    </message>
    <message>
        <source>Not watched for %1</source>
        <translation>%1 lang nicht beobachtet</translation>
    </message>
    <message>
        <source>Unknot was not looking from %1 until %2. It compares the volumes with those that it last saw, but misses whatever began and ended in between.</source>
        <translation>Unknot hat von %1 bis %2 nicht beobachtet. Es vergleicht die Volumes mit den zuletzt gesehenen, verpasst aber, was dazwischen begann und endete.</translation>
    </message>
    <message>
        <source>The cluster is not being watched</source>
        <translation>Der Cluster wird nicht beobachtet</translation>
    </message>
    <message>
        <source>Another cluster</source>
        <translation>Ein anderer Cluster</translation>
    </message>
    <message>
        <source>Another cluster now answers at this address. Unknot does not know what became of the earlier one and its volumes.</source>
        <translation>Unter dieser Adresse antwortet jetzt ein anderer Cluster. Was aus dem früheren und seinen Volumes wurde, weiß Unknot nicht.</translation>
    </message>
    <message>
        <source>Data lost</source>
        <translation>Daten verloren</translation>
    </message>
    <message>
        <source>Not over yet</source>
        <translation>Noch nicht vorbei</translation>
    </message>
    <message>
        <source>Check whether the application still has this data on other replicas, or restore it from a backup. This entry stays until you acknowledge it.</source>
        <translation>Prüfen Sie, ob die Anwendung diese Daten noch auf anderen Replikaten hat, oder spielen Sie ein Backup ein. Dieser Eintrag bleibt, bis Sie ihn quittieren.</translation>
    </message>
    <message>
        <source>Unknot saw this at %1</source>
        <translation>Unknot hat das am %1 gesehen</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>belonged to</source>
        <translation>gehörte zu</translation>
    </message>
    <message>
        <source>Unknot cannot tell yet whether this is over.</source>
        <translation>Unknot kann noch nicht sagen, ob das vorbei ist.</translation>
    </message>
    <message>
        <source>It began like this: %1</source>
        <translation>So begann es: %1</translation>
    </message>
    <message>
        <source>%1 has been down since %2</source>
        <translation>%1 ist seit %2 ausgefallen</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) {is|are} still down: %1.</source>
        <translation>
            <numerusform>%n Pod ist noch ausgefallen: %1.</numerusform>
            <numerusform>%n Pods sind noch ausgefallen: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The volume of claim %1 was removed</source>
        <translation>Das Volume von Claim %1 wurde entfernt</translation>
    </message>
    <message>
        <source>Volume %1 of claim %2 (%3) is no longer in Kubernetes. It had Retain when Unknot last saw it, so its disk should still exist.</source>
        <translation>Volume %1 von Claim %2 (%3) ist nicht mehr in Kubernetes. Als Unknot es zuletzt sah, hatte es Retain. Seine Disk sollte also noch existieren.</translation>
    </message>
    <message>
        <source>The disk of claim %1 was erased</source>
        <translation>Die Disk von Claim %1 wurde gelöscht</translation>
    </message>
    <message>
        <source>Volume %1 of claim %2 (%3) is gone, and its policy %4 erases the data with it.</source>
        <translation>Volume %1 von Claim %2 (%3) ist weg, und seine Policy %4 löscht die Daten mit.</translation>
    </message>
    <message>
        <source>%1 still exists.</source>
        <translation>%1 existiert noch.</translation>
    </message>
    <message>
        <source>%1 started without its data</source>
        <translation>%1 ist ohne seine Daten gestartet</translation>
    </message>
    <message>
        <source>Its old volume %1 was erased.</source>
        <translation>Sein altes Volume %1 wurde gelöscht.</translation>
    </message>
    <message>
        <source>Its old volume %1 is kept, because it has Retain.</source>
        <translation>Sein altes Volume %1 bleibt erhalten, weil es Retain hat.</translation>
    </message>
    <message>
        <source>Its old volume %1 is about to be erased. Set Retain on it at once.</source>
        <translation>Sein altes Volume %1 wird gleich gelöscht. Setzen Sie sofort Retain darauf.</translation>
    </message>
    <message>
        <source>Its old volume %1 was removed from Kubernetes, but that disk should still exist.</source>
        <translation>Sein altes Volume %1 wurde aus Kubernetes entfernt, aber diese Disk sollte noch existieren.</translation>
    </message>
    <message>
        <source>%1 came back without its data: claim %2/%3 now has another volume, %4.</source>
        <translation>%1 ist ohne seine Daten zurückgekommen: Claim %2/%3 hat jetzt ein anderes Volume, %4.</translation>
    </message>
    <message>
        <source>%1 now runs on node %2, but the data of claim %3/%4 is in a folder on node %5.</source>
        <translation>%1 läuft jetzt auf Node %2, aber die Daten von Claim %3/%4 liegen in einem Ordner auf Node %5.</translation>
    </message>
    <message>
        <source>%1. Unknot has renamed it to %2, and has begun a new one.</source>
        <translation>%1. Unknot hat ihn in %2 umbenannt und einen neuen begonnen.</translation>
    </message>
    <message>
        <source>What Unknot sees now will be forgotten when it closes. Diagnoses and fixes go on. %1</source>
        <translation>Was Unknot jetzt sieht, ist nach dem Schließen vergessen. Diagnosen und Behebungen gehen weiter. %1</translation>
    </message>
    <message>
        <source>The lock file %1 cannot be written.</source>
        <translation>Die Sperrdatei %1 lässt sich nicht schreiben.</translation>
    </message>
    <message>
        <source>No history has an incident %1. unknotctl history lists them.</source>
        <translation>Kein Verlauf hat einen Vorfall %1. unknotctl history listet sie auf.</translation>
    </message>
    <message>
        <source>Several incidents start with %1.</source>
        <translation>Mehrere Vorfälle beginnen mit %1.</translation>
    </message>
    <message>
        <source>Report on this list</source>
        <translation>Bericht zur Liste</translation>
    </message>
    <message>
        <source>Select a record to see its report.</source>
        <translation>Wählen Sie einen Eintrag, um seinen Bericht zu sehen.</translation>
    </message>
    <message>
        <source>Unbinds deferred by a safety check, or exempted</source>
        <translation>Zurückgestellte und ausgenommene Unbinds</translation>
    </message>
    <message>
        <source>Restore the old volumes…</source>
        <translation>Alte Volumes wiederherstellen…</translation>
    </message>
    <message>
        <source>Finish this fix…</source>
        <translation>Behebung abschließen…</translation>
    </message>
    <message>
        <source>Your key file, or its public key if ssh-agent has it</source>
        <translation>Ihre Schlüsseldatei, mit ssh-agent der öffentliche Schlüssel</translation>
    </message>
    <message>
        <source>Choose your SSH key first, under File &gt; Signing.</source>
        <translation>Wählen Sie zuerst unter Datei &gt; Signieren Ihren SSH-Schlüssel.</translation>
    </message>
    <message>
        <source>&quot;Ask the other replicas&quot; is switched off under Options</source>
        <translation>„Die anderen Replikate fragen“ ist unter Optionen abgeschaltet</translation>
    </message>
    <message>
        <source>Open its incident to choose one.</source>
        <translation>Öffnen Sie seinen Vorfall, um einen zu wählen.</translation>
    </message>
    <message>
        <source>Grow one of its claims under Storage.</source>
        <translation>Vergrößern Sie einen seiner Claims unter „Speicher“.</translation>
    </message>
    <message>
        <source>To give up this disk, open the preview for giving up %1.</source>
        <translation>Um diese Disk aufzugeben, öffnen Sie die Vorschau zum Aufgeben von %1.</translation>
    </message>
    <message>
        <source>Save the plan, have a colleague sign it, and then open the signed file.</source>
        <translation>Speichern Sie den Plan, lassen Sie ihn von jemandem aus dem Team signieren und öffnen Sie dann die signierte Datei.</translation>
    </message>
    <message>
        <source>Check the namespace. For a first install, choose kubectl apply instead.</source>
        <translation>Prüfen Sie den Namespace. Wählen Sie bei einer ersten Installation stattdessen kubectl apply.</translation>
    </message>
    <message>
        <source>Its incident offers a fix that only sets Retain, which saves the data.</source>
        <translation>Sein Vorfall bietet eine Behebung an, die nur Retain setzt und damit die Daten rettet.</translation>
    </message>
    <message>
        <source>To go on sooner, lower &quot;Report as stuck after&quot; under Options.</source>
        <translation>Um früher weiterzumachen, senken Sie „Gilt als hängend nach“ unter Optionen.</translation>
    </message>
    <message>
        <source>Choose an allowed-signers file first, under File &gt; Signing.</source>
        <translation>Wählen Sie zuerst unter Datei &gt; Signieren eine Datei mit erlaubten Unterzeichnern.</translation>
    </message>
    <message>
        <source>To show that you are not the person who signed, choose your own key under File &gt; Signing.</source>
        <translation>Um zu zeigen, dass nicht Sie selbst signiert haben, wählen Sie unter Datei &gt; Signieren Ihren eigenen Schlüssel.</translation>
    </message>
    <message>
        <source>To use its data, create a claim for it, and reattach the volume to that claim.</source>
        <translation>Um seine Daten zu nutzen, legen Sie einen Claim dafür an und binden Sie das Volume wieder an diesen Claim.</translation>
    </message>
    <message>
        <source>To see what a drain would do, select the node under Nodes.</source>
        <translation>Um zu sehen, was ein Drain bewirken würde, wählen Sie den Node unter „Nodes“.</translation>
    </message>
    <message>
        <source>First check under Nodes what losing this node would cost.</source>
        <translation>Prüfen Sie zuerst unter „Nodes“, was der Verlust dieses Nodes kosten würde.</translation>
    </message>
    <message>
        <source>The commands to look inside a volume, or to erase it, are under Storage.</source>
        <translation>Die Befehle, um in ein Volume zu sehen oder es zu vernichten, stehen unter „Speicher“.</translation>
    </message>
    <message>
        <source>If the fix times out before then, look under Incidents for what is left to do.</source>
        <translation>Läuft die Wartezeit der Behebung vorher ab, steht unter „Vorfälle“, was noch zu tun ist.</translation>
    </message>
    <message>
        <source>%1 Given up: %2.</source>
        <translation>%1 Aufgegeben wird: %2.</translation>
    </message>
    <message>
        <source>Go ahead without the replicas&apos; answer</source>
        <translation>Ohne Antwort der Replikate fortfahren</translation>
    </message>
    <message>
        <source>This preview does not include what you just typed. Press Enter to update it.</source>
        <translation>Diese Vorschau berücksichtigt Ihre Eingabe noch nicht. Drücken Sie die Eingabetaste, um sie zu aktualisieren.</translation>
    </message>
    <message>
        <source>This fix&apos;s record</source>
        <translation>Eintrag der Behebung</translation>
    </message>
    <message>
        <source>Also open: %1</source>
        <translation>Auch offen: %1</translation>
    </message>
    <message>
        <source>Back to the incident</source>
        <translation>Zurück zum Vorfall</translation>
    </message>
    <message>
        <source>The incident&apos;s report</source>
        <translation>Bericht zum Vorfall</translation>
    </message>
    <message>
        <source>Update preview</source>
        <translation>Neu berechnen</translation>
    </message>
    <message>
        <source>This plan differs from the one in %1, so that file&apos;s signatures do not apply to it: %2.</source>
        <translation>Dieser Plan weicht von dem in %1 ab, daher gelten die Signaturen der Datei nicht für ihn: %2.</translation>
    </message>
    <message>
        <source>This is the plan in %1, checked against the cluster again just now.</source>
        <translation>Das ist der Plan aus %1, soeben erneut am Cluster geprüft.</translation>
    </message>
    <message>
        <source>While the fix runs, Unknot holds a Lease, so that nobody else works on this. At the end it removes the Lease and its temporary annotations.</source>
        <translation>Während der Behebung hält Unknot eine Lease, damit niemand sonst daran arbeitet. Am Ende entfernt es die Lease und seine vorübergehenden Annotationen.</translation>
    </message>
    <message>
        <source>The descriptions and the proof come from the file. None of your contexts leads to %1, so they cannot be checked here.</source>
        <translation>Beschreibungen und Beweis stammen aus der Datei. Keiner Ihrer Kontexte führt zu %1, daher lassen sie sich hier nicht prüfen.</translation>
    </message>
    <message>
        <source>The descriptions and the proof come from the file. To sign or apply the plan, first check it again on %1.</source>
        <translation>Beschreibungen und Beweis stammen aus der Datei. Um den Plan zu signieren oder anzuwenden, prüfen Sie ihn zuerst erneut auf %1.</translation>
    </message>
    <message>
        <source>Check it again on %1…</source>
        <translation>Auf %1 erneut prüfen…</translation>
    </message>
    <message numerus="yes">
        <source>Done, but %n pod(s) {is|are} still down</source>
        <translation>
            <numerusform>Erledigt, aber %n Pod ist noch ausgefallen</numerusform>
            <numerusform>Erledigt, aber %n Pods sind noch ausgefallen</numerusform>
        </translation>
    </message>
    <message>
        <source>The incident is not over. %1</source>
        <translation>Der Vorfall ist nicht vorbei. %1</translation>
    </message>
    <message>
        <source>By now the incident is over. %1</source>
        <translation>Inzwischen ist der Vorfall vorbei. %1</translation>
    </message>
    <message>
        <source>This step as a kubectl command</source>
        <translation>Dieser Schritt als kubectl-Befehl</translation>
    </message>
    <message>
        <source>skipped by the fix</source>
        <translation>von Behebung umgangen</translation>
    </message>
    <message>
        <source>Graph. The button &quot;Show as a list&quot; shows the same as text.</source>
        <translation>Graph. Die Schaltfläche „Als Liste zeigen“ zeigt dasselbe als Text.</translation>
    </message>
    <message>
        <source>over after %1, not with all its data</source>
        <translation>vorbei nach %1, nicht mit allen Daten</translation>
    </message>
    <message numerus="yes">
        <source>%n older {entry is|entries are} not listed. The filter searches all.</source>
        <translation>
            <numerusform>%n älterer Eintrag ist nicht aufgeführt. Der Filter durchsucht alle.</numerusform>
            <numerusform>%n ältere Einträge sind nicht aufgeführt. Der Filter durchsucht alle.</numerusform>
        </translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>A file shows one moment, so it has no history. Open a cluster for that.</source>
        <translation>Eine Datei zeigt nur einen Moment und hat daher keinen Verlauf. Öffnen Sie dafür einen Cluster.</translation>
    </message>
    <message numerus="yes">
        <source>Unknot keeps the last %n day(s), and sees changes only while it is open.</source>
        <translation>
            <numerusform>Unknot bewahrt %n Tag auf und sieht Änderungen nur, solange es offen ist.</numerusform>
            <numerusform>Unknot bewahrt die letzten %n Tage auf und sieht Änderungen nur, solange es offen ist.</numerusform>
        </translation>
    </message>
    <message>
        <source>Select an incident to see its report.</source>
        <translation>Wählen Sie einen Vorfall, um seinen Bericht zu sehen.</translation>
    </message>
    <message>
        <source>Filter the history</source>
        <translation>Verlauf filtern</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Its history and report</source>
        <translation>Verlauf und Bericht dazu</translation>
    </message>
    <message>
        <source>Snoozed until %1</source>
        <translation>Stumm bis %1</translation>
    </message>
    <message>
        <source>Acknowledged</source>
        <translation>Quittiert</translation>
    </message>
    <message>
        <source>Acknowledge</source>
        <translation>Quittieren</translation>
    </message>
    <message>
        <source>Snooze 1 h</source>
        <translation>1 h stumm</translation>
    </message>
    <message numerus="yes">
        <source>Unknot: %n problem(s) {needs|need} you</source>
        <translation>
            <numerusform>Unknot: %n Problem wartet auf Sie</numerusform>
            <numerusform>Unknot: %n Probleme warten auf Sie</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n new problem(s)</source>
        <translation>
            <numerusform>%1: %n neues Problem</numerusform>
            <numerusform>%1: %n neue Probleme</numerusform>
        </translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Filter this view</source>
        <translation>Diese Ansicht filtern</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>All pages</source>
        <translation>Alle Seiten</translation>
    </message>
    <message>
        <source>%1, growth not known yet</source>
        <translation>%1, Wachstum noch unbekannt</translation>
    </message>
    <message>
        <source>%1, hardly growing</source>
        <translation>%1, wächst kaum</translation>
    </message>
    <message>
        <source>%1, growing by %2 an hour, full in %3</source>
        <translation>%1, wächst um %2 pro Stunde, voll in %3</translation>
    </message>
    <message>
        <source>No claim and no volume was read.</source>
        <translation>Es wurde kein Claim und kein Volume gelesen.</translation>
    </message>
    <message>
        <source>One copy, on one node&apos;s own disk</source>
        <translation>Nur eine Kopie, lokal auf einem Node</translation>
    </message>
    <message>
        <source>No backup among those that could be read</source>
        <translation>Kein Backup unter den lesbaren</translation>
    </message>
    <message>
        <source>No snapshot or backup in this cluster</source>
        <translation>Ohne Snapshot oder Backup im Cluster</translation>
    </message>
    <message>
        <source>Unused, but still taking up room</source>
        <translation>Ungenutzt, belegt aber Platz</translation>
    </message>
    <message>
        <source>The fullest</source>
        <translation>Die vollsten</translation>
    </message>
    <message numerus="yes">
        <source>%n disk(s) in use {is|are} not measured, and could be full.</source>
        <translation>
            <numerusform>%n genutzte Disk ist nicht gemessen und könnte voll sein.</numerusform>
            <numerusform>%n genutzte Disks sind nicht gemessen und könnten voll sein.</numerusform>
        </translation>
    </message>
    <message>
        <source>No disk is in use.</source>
        <translation>Keine Disk wird genutzt.</translation>
    </message>
    <message>
        <source>Your disks</source>
        <translation>Ihre Disks</translation>
    </message>
    <message>
        <source>%1 here. Ready elsewhere: %2 of %3.</source>
        <translation>%1 hier. Anderswo bereit: %2 von %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n incident(s) not over yet</source>
        <translation>
            <numerusform>%n Vorfall noch nicht vorbei</numerusform>
            <numerusform>%n Vorfälle noch nicht vorbei</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n claim(s) lost {its|their} data</source>
        <translation>
            <numerusform>%n Claim hat seine Daten verloren</numerusform>
            <numerusform>%n Claims haben ihre Daten verloren</numerusform>
        </translation>
    </message>
    <message>
        <source>Among the groups that were read, none would lose its majority if one of these failed.</source>
        <translation>Keine der gelesenen Gruppen verlöre ihre Mehrheit, wenn eines davon ausfiele.</translation>
    </message>
    <message>
        <source>Filter by name or label=value</source>
        <translation>Nach Name oder label=wert filtern</translation>
    </message>
    <message>
        <source>What draining or losing a node would do</source>
        <translation>Was ein Drain oder der Verlust eines Nodes bewirken würde</translation>
    </message>
    <message numerus="yes">
        <source>%n claim(s) lost {its|their} data, and nobody has acknowledged that.</source>
        <translation>
            <numerusform>%n Claim hat seine Daten verloren, und niemand hat das quittiert.</numerusform>
            <numerusform>%n Claims haben ihre Daten verloren, und niemand hat das quittiert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n incident(s) {is|are} not over yet.</source>
        <translation>
            <numerusform>%n Vorfall ist noch nicht vorbei.</numerusform>
            <numerusform>%n Vorfälle sind noch nicht vorbei.</numerusform>
        </translation>
    </message>
    <message>
        <source>No findings so far, but not everything has been read.</source>
        <translation>Bisher keine Befunde, aber es wurde nicht alles gelesen.</translation>
    </message>
    <message numerus="yes">
        <source>No findings, but %n pod(s) {is|are} down for other reasons.</source>
        <translation>
            <numerusform>Keine Befunde, aber %n Pod ist aus anderen Gründen ausgefallen.</numerusform>
            <numerusform>Keine Befunde, aber %n Pods sind aus anderen Gründen ausgefallen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The latest changes</source>
        <translation>Die letzten Änderungen</translation>
    </message>
    <message>
        <source>Unknot cannot find problems in what it did not read. Open this to see which kinds are missing, and why.</source>
        <translation>In dem, was nicht gelesen wurde, kann Unknot keine Probleme finden. Öffnen Sie dies, um zu sehen, welche Typen fehlen und warum.</translation>
    </message>
    <message>
        <source>Shared objects that would be deleted with one owner, and tokens that are no longer valid</source>
        <translation>Geteilte Objekte, die mit einem Besitzer gelöscht würden, und ungültig gewordene Tokens</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Ansichten</translation>
    </message>
    <message>
        <source>Cause confirmed</source>
        <translation>Ursache bestätigt</translation>
    </message>
    <message>
        <source>Fix unfinished</source>
        <translation>Behebung unvollendet</translation>
    </message>
    <message>
        <source>Too early to fix</source>
        <translation>Noch zu früh</translation>
    </message>
    <message>
        <source>Blocked for now</source>
        <translation>Vorerst blockiert</translation>
    </message>
    <message>
        <source>Cause not confirmed</source>
        <translation>Ursache nicht bestätigt</translation>
    </message>
    <message>
        <source>No unbind possible</source>
        <translation>Kein Unbind möglich</translation>
    </message>
    <message>
        <source>The fix gives it an empty disk</source>
        <translation>Danach mit leerer Disk</translation>
    </message>
    <message>
        <source>A move keeps the data</source>
        <translation>Ein Umzug erhält die Daten</translation>
    </message>
    <message>
        <source>%1 ago</source>
        <translation>vor %1</translation>
    </message>
    <message>
        <source>Not everything was read</source>
        <translation>Nicht alles wurde gelesen</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>For manifests without a namespace</source>
        <translation>Für Manifeste ohne Namespace</translation>
    </message>
    <message>
        <source>The list is empty, because no such object was read.</source>
        <translation>Die Liste ist leer, weil kein solches Objekt gelesen wurde.</translation>
    </message>
    <message>
        <source>Choose an action. The answer depends on it.</source>
        <translation>Wählen Sie eine Aktion. Die Antwort hängt davon ab.</translation>
    </message>
    <message>
        <source>None: open this as a dump</source>
        <translation>Keine: als Dump öffnen</translation>
    </message>
    <message numerus="yes">
        <source>%n new problem(s), too recent to judge</source>
        <translation>
            <numerusform>%n neues Problem, noch nicht beurteilt</numerusform>
            <numerusform>%n neue Probleme, noch nicht beurteilt</numerusform>
        </translation>
    </message>
    <message>
        <source>Report as stuck after</source>
        <translation>Gilt als hängend nach</translation>
    </message>
    <message>
        <source>Allow during an outage of several nodes</source>
        <translation>Auch bei Ausfall mehrerer Nodes erlauben</translation>
    </message>
    <message>
        <source>Disk usage from</source>
        <translation>Belegung aus</translation>
    </message>
    <message>
        <source>How you know that the nodes are lost</source>
        <translation>Woher Sie wissen, dass die Nodes verloren sind</translation>
    </message>
    <message>
        <source>The %1 objects shown here were last read %2 ago.</source>
        <translation>Der Stand der hier gezeigten Objekte vom Typ %1 ist %2 alt.</translation>
    </message>
    <message>
        <source>You cannot confirm a fix while %1 is not connected.</source>
        <translation>Solange %1 nicht verbunden ist, können Sie keine Behebung bestätigen.</translation>
    </message>
    <message>
        <source>Looking for the cause…</source>
        <translation>Die Ursache wird gesucht…</translation>
    </message>
    <message>
        <source>The kubeconfig of %1 has changed. This tab still uses the old version.</source>
        <translation>Die Kubeconfig von %1 hat sich geändert. Dieser Tab nutzt noch den alten Stand.</translation>
    </message>
    <message>
        <source>Last read %1 ago</source>
        <translation>Der Stand ist %1 alt</translation>
    </message>
    <message>
        <source>At most %1 old</source>
        <translation>Höchstens %1 alt</translation>
    </message>
    <message>
        <source>some kinds up to %1</source>
        <translation>manche Typen bis zu %1</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) {was|were} not read in full. The first: %1</source>
        <translation>
            <numerusform>%n Datei wurde nicht ganz gelesen: %1</numerusform>
            <numerusform>%n Dateien wurden nicht ganz gelesen. Die erste: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1. Unknot keeps trying. You cannot confirm a fix until it is connected again.</source>
        <translation>%1. Unknot versucht es weiter. Bis die Verbindung wieder steht, können Sie keine Behebung bestätigen.</translation>
    </message>
    <message>
        <source>%1 You can name other namespaces under Options.</source>
        <translation>%1 Weitere Namespaces können Sie unter „Optionen“ angeben.</translation>
    </message>
    <message>
        <source>A PEM file. If empty, the system&apos;s CAs</source>
        <translation>PEM-Datei. Leer: die Root-CAs des Systems</translation>
    </message>
    <message>
        <source>%1 To allow that, open this cluster once.</source>
        <translation>%1 Um das zu erlauben, öffnen Sie diesen Cluster einmal.</translation>
    </message>
    <message>
        <source>A dump, a support bundle or a saved snapshot opens like a cluster, without any connection to one.</source>
        <translation>Ein Dump, ein Support-Bundle oder ein gespeicherter Snapshot öffnet sich wie ein Cluster, ganz ohne Verbindung zu einem.</translation>
    </message>
    <message>
        <source>Refers to volume %1</source>
        <translation>Verweist auf Volume %1</translation>
    </message>
    <message>
        <source>This box is the fix, not an object. Some of the pod&apos;s claims are tied to a node that the pod cannot use, and the fix replaces those with empty ones. Its other claims stay.</source>
        <translation>Dieser Kasten ist kein Objekt, sondern die Behebung. Manche Claims des Pods sind an einen Node gebunden, den der Pod nicht nutzen kann. Die Behebung ersetzt sie durch leere. Seine anderen Claims bleiben.</translation>
    </message>
    <message>
        <source>Whether the fix lasts</source>
        <translation>Ob die Behebung von Dauer ist</translation>
    </message>
    <message>
        <source>Saved as record %1. Its report is under Audit.</source>
        <translation>Als Eintrag %1 gespeichert. Der Bericht steht unter Audit.</translation>
    </message>
    <message>
        <source>The manual for this screen</source>
        <translation>Das Handbuch zu dieser Ansicht</translation>
    </message>
    <message>
        <source>The volumes cannot be read, so this watch cannot tell you of an erased disk.</source>
        <translation>Die Volumes sind nicht lesbar. Diese Beobachtung kann Ihnen also keine gelöschte Disk melden.</translation>
    </message>
    <message numerus="yes">
        <source>Going by what was read, other nodes have room for what has to move (%n {pod or claim|pods and claims})</source>
        <translation>
            <numerusform>Nach dem, was gelesen wurde, haben andere Nodes Platz für das, was umziehen muss (%n Pod oder Claim)</numerusform>
            <numerusform>Nach dem, was gelesen wurde, haben andere Nodes Platz für das, was umziehen muss (%n Pods und Claims)</numerusform>
        </translation>
    </message>
    <message>
        <source>The new size is missing, such as 200Gi. %1</source>
        <translation>Die neue Größe fehlt, etwa 200Gi. %1</translation>
    </message>
    <message>
        <source>No pod with a disk on node %1 can be unbound just now. %2</source>
        <translation>Für keinen Pod mit einer Disk auf Node %1 ist gerade ein Unbind möglich. %2</translation>
    </message>
    <message>
        <source>Node %1 still exists, and may come back with its disks. If it does, the unbind will have taken the pod&apos;s data away for nothing.</source>
        <translation>Node %1 existiert noch und kann mit seinen Disks zurückkommen. Dann hätte der Unbind dem Pod seine Daten umsonst genommen.</translation>
    </message>
    <message>
        <source>To keep Kubernetes from erasing the volumes, first run: %1</source>
        <translation>Damit Kubernetes die Volumes nicht löscht, führen Sie zuerst aus: %1</translation>
    </message>
    <message>
        <source>Volume %1 was deleted, and still exists only because claim %2 is bound to it</source>
        <translation>Volume %1 wurde gelöscht und existiert nur noch, weil Claim %2 daran gebunden ist</translation>
    </message>
    <message>
        <source>Claim %1 seems to be full now. When it was measured %2 ago, it was %3 full</source>
        <translation>Claim %1 scheint jetzt voll zu sein. Bei der Messung vor %2 war er zu %3 voll</translation>
    </message>
    <message>
        <source>Retain does not save a local disk whose machine is terminated. To keep that data, evacuate the node first, which moves it.</source>
        <translation>Retain rettet keine lokale Disk, deren Maschine beendet wird. Um diese Daten zu behalten, evakuieren Sie zuerst den Node. Das zieht sie um.</translation>
    </message>
    <message>
        <source>%1 An unbind would give %2 an empty disk. %3</source>
        <translation>%1 Ein Unbind gäbe %2 eine leere Disk. %3</translation>
    </message>
    <message>
        <source>Unknot found nothing that %1 waits for.</source>
        <translation>Unknot hat nichts gefunden, worauf %1 wartet.</translation>
    </message>
    <message>
        <source>Node %1 was replaced</source>
        <translation>Node %1 wurde ersetzt</translation>
    </message>
    <message>
        <source>A new node has taken the name %1. If it is another machine, the local disks of the old one are empty there.</source>
        <translation>Ein neuer Node hat den Namen %1 übernommen. Ist es eine andere Maschine, sind die lokalen Disks des alten dort leer.</translation>
    </message>
    <message>
        <source>Unknot could not read the claims or the volumes, so it does not know whether data was lost.</source>
        <translation>Unknot konnte die Claims oder die Volumes nicht lesen und weiß daher nicht, ob Daten verloren gingen.</translation>
    </message>
    <message>
        <source>Volume %1 is about to be erased, because claim %2 has gone. To keep it, set Retain at once.</source>
        <translation>Volume %1 wird gleich gelöscht, weil Claim %2 weg ist. Um es zu behalten, setzen Sie sofort Retain.</translation>
    </message>
    <message>
        <source>It ended after %1, because this has finished or no longer exists: %2.</source>
        <translation>Es endete nach %1, weil Folgendes fertig ist oder nicht mehr existiert: %2.</translation>
    </message>
    <message>
        <source>This is over: &quot;%1&quot;</source>
        <translation>Das ist vorbei: &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Another claim has taken its old volume %1, and may write over the data.</source>
        <translation>Ein anderer Claim hat sein altes Volume %1 übernommen und kann die Daten überschreiben.</translation>
    </message>
    <message numerus="yes">
        <source>The cause is confirmed for %n pod(s). After an unbind, {it|each} starts on a new, empty disk, and its old disk stays on that node.</source>
        <translation>
            <numerusform>Die Ursache ist für %n Pod bestätigt. Nach einem Unbind startet er mit einer neuen, leeren Disk, und seine alte Disk bleibt auf jenem Node.</numerusform>
            <numerusform>Die Ursache ist für %n Pods bestätigt. Nach einem Unbind startet jeder mit einer neuen, leeren Disk, und seine alte Disk bleibt auf jenem Node.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unknot has lost the connection, and sees no changes until it is back.</source>
        <translation>Unknot hat die Verbindung verloren und sieht keine Änderungen, bis sie wieder steht.</translation>
    </message>
    <message>
        <source>Kept since</source>
        <translation>Aufbewahrt seit</translation>
    </message>
    <message>
        <source>Any claim may take it</source>
        <translation>Jeder Claim kann es übernehmen</translation>
    </message>
    <message>
        <source>No fix has left a volume behind.</source>
        <translation>Keine Behebung hat ein Volume zurückgelassen.</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>nothing else</source>
        <translation>sonst nichts</translation>
    </message>
    <message numerus="yes">
        <source>%n other object(s)</source>
        <translation>
            <numerusform>%n weiteres Objekt</numerusform>
            <numerusform>%n weitere Objekte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Before that, it watched only {namespace|the %n namespaces} %1.</source>
        <translation>
            <numerusform>Davor hat es nur %n Namespace beobachtet: %1.</numerusform>
            <numerusform>Davor hat es nur %n Namespaces beobachtet: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It now watches only {namespace|the %n namespaces} %1.</source>
        <translation>
            <numerusform>Es beobachtet jetzt nur %n Namespace: %1.</numerusform>
            <numerusform>Es beobachtet jetzt nur %n Namespaces: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its old volume %1 still has the data, and is erased if its claim is deleted.</source>
        <translation>Sein altes Volume %1 hat die Daten noch. Sie werden vernichtet, wenn sein Claim gelöscht wird.</translation>
    </message>
    <message>
        <source>%1 came back without its data: it now uses the new claim %2/%3 instead of %4.</source>
        <translation>%1 ist ohne seine Daten zurückgekommen: Es nutzt jetzt den neuen Claim %2/%3 statt %4.</translation>
    </message>
    <message>
        <source>While this fix runs, keep the data of claim %1 (%2) even if that claim is deleted</source>
        <translation>Solange diese Behebung läuft, die Daten von Claim %1 (%2) behalten, auch wenn dieser Claim gelöscht wird</translation>
    </message>
    <message>
        <source>The cause is confirmed for %1</source>
        <translation>Die Ursache ist für %1 bestätigt</translation>
    </message>
    <message numerus="yes">
        <source>Give %n {pod a new, empty disk|pods new, empty disks, one after the other}: %1.</source>
        <translation>
            <numerusform>%n Pod eine neue, leere Disk geben: %1.</numerusform>
            <numerusform>%n Pods nacheinander neue, leere Disks geben: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>no node</source>
        <translation>kein Node</translation>
    </message>
    <message numerus="yes">
        <source>%n old volume(s) {is|are} set to Retain, and Unknot never deletes {it|them}: %1.</source>
        <translation>
            <numerusform>%n altes Volume steht auf Retain, und Unknot löscht es nie: %1.</numerusform>
            <numerusform>%n alte Volumes stehen auf Retain, und Unknot löscht sie nie: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pods would lose any data in an emptyDir or their own hostPath. That data is not counted here.</source>
        <translation>Pods würden alle Daten in einem emptyDir oder ihrem eigenen hostPath verlieren. Diese Daten sind hier nicht mitgezählt.</translation>
    </message>
    <message>
        <source>It keeps no pod from starting</source>
        <translation>Es hindert keinen Pod am Start</translation>
    </message>
    <message>
        <source>It keeps no pod from starting, going by what was read</source>
        <translation>Nach den gelesenen Daten hindert es keinen Pod am Start</translation>
    </message>
    <message numerus="yes">
        <source>It keeps %n pod(s) from starting</source>
        <translation>
            <numerusform>Es hindert %n Pod am Start</numerusform>
            <numerusform>Es hindert %n Pods am Start</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 %2. It keeps %3 from starting. It removes %4 and breaks %5.</source>
        <translation>%1 %2. Am Start gehindert: %3. Es entfernt %4 und beschädigt %5.</translation>
    </message>
    <message>
        <source>Deleting %1 %2. It keeps %3 from starting. It deletes %4, and breaks %5.</source>
        <translation>Das Löschen von %1 %2. Am Start gehindert: %3. Es löscht %4 und beschädigt %5.</translation>
    </message>
    <message>
        <source>Draining %1 %2. It keeps %3 from starting. %4.</source>
        <translation>Der Drain von %1 %2. Am Start gehindert: %3. %4.</translation>
    </message>
    <message>
        <source>its disk is on node %1, which is ruled out because %2</source>
        <translation>seine Disk liegt auf Node %1, und dieser scheidet aus, denn %2</translation>
    </message>
    <message>
        <source>The pods are Ready again, after %1.</source>
        <translation>Die Pods sind nach %1 wieder Ready.</translation>
    </message>
    <message>
        <source>default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Unknot cannot tell yet whether the incident is over.</source>
        <translation>Unknot kann noch nicht sagen, ob der Vorfall vorbei ist.</translation>
    </message>
    <message>
        <source>These kinds were not read in full: %1.</source>
        <translation>Diese Typen wurden nicht vollständig gelesen: %1.</translation>
    </message>
    <message>
        <source>Rows can be missing, and counts too low. These kinds were not read in full: %1 (%2).</source>
        <translation>Zeilen können fehlen und Zahlen zu niedrig sein. Diese Typen wurden nicht vollständig gelesen: %1 (%2).</translation>
    </message>
    <message>
        <source>Do not wait for the Pending claims of stuck pods</source>
        <translation>Nicht auf Pending-Claims hängender Pods warten</translation>
    </message>
</context>
</TS>
