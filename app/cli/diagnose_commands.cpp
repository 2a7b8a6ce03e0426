#include "app/cli/commands.h"
#include "core/kube/capture.h"

namespace unknot {

ExitStatus scanCommand(Invocation& call) {
    const Options& options = call.options();
    if (const Snapshot* file = call.file()) {
        call.show(scan(*file, *file, {options.namespaces, options.rules}));
        return ExitStatus::Done;
    }

    Client& client = call.client();
    const Reach reach =
        findReach(client, options.namespaces.isEmpty() ? Settings().marksOf(client.cluster()->name()).namespaces
                                                       : options.namespaces);
    const Snapshot snapshot = capture(client, reach);
    // "No findings" from a scan that saw no pod would be a lie.
    if (const Shelf& pods = snapshot.shelf(resources::pods.kind); pods.readIn.empty())
        throw Error(Text::tr("Could not read pods: %1").with(pods.gaps.begin()->second.cause));
    if (reach.narrowedBecause)
        terminal::remark(Text::tr("%1 Name others with -n.").with(*reach.narrowedBecause));
    // Gate 2 looks beyond the scanned namespaces.
    const Evidence& claimEvidence = reach.namespaces.isEmpty() ? snapshot : call.evidence();
    call.show(scan(snapshot, claimEvidence, {reach.namespaces, options.rules}));
    return ExitStatus::Done;
}

ExitStatus explainCommand(Invocation& call) {
    const Evidence& evidence = call.evidence();
    call.show(proveUnbind(evidence, evidence.require<Pod>(call.oneNamespace(), call.operand()), call.options().rules));
    return ExitStatus::Done;
}

} // namespace unknot
