#include "ui/common/advice_wording.h"

namespace unknot {

Text inTheWindow(Advice advice) {
    switch (advice) {
    case Advice::AllowMoreDowntime:
        return Text::tr("Move it at a quieter time.");
    case Advice::AllowProbes:
        return Text::tr("\"Ask the other replicas\" is switched off under Options");
    case Advice::ChooseContext:
        return Text::tr("Choose one under Clusters.");
    case Advice::ChooseFinalizer:
        return Text::tr("Open its incident to choose one.");
    case Advice::ChooseMoverImage:
        return Text::tr("Name another mover image under Options.");
    case Advice::ChooseSize:
        return Text::tr("Type it above.");
    case Advice::ChooseTemplate:
        return Text::tr("Grow one of its claims under Storage.");
    case Advice::ChooseVolume:
        return Text::tr("Choose one in its incident, or under Retained volumes.");
    case Advice::FinishRun:
        return Text::tr("To finish, open this run's report.");
    case Advice::GiveUpClaim:
        return Text::tr("To give up this disk, open the preview for giving up %1.");
    case Advice::HaveItSigned:
        return Text::tr("Save the plan, have a colleague sign it, and then open the signed file.");
    case Advice::InstallRelease:
        return Text::tr("Check the namespace. For a first install, choose kubectl apply instead.");
    case Advice::KeepOnly:
        return Text::tr("Its incident offers a fix that only sets Retain, which saves the data.");
    case Advice::LetAnotherApply:
        return Text::tr("Somebody who has that role can protect it for you.");
    case Advice::LiftProtection:
        return Text::tr("Lift that protection.");
    case Advice::LowerUnbindAfter:
        return Text::tr("To go on sooner, lower \"Report as stuck after\" under Options.");
    case Advice::MoveAsRoot:
        return Text::tr("If the files have several owners, tick \"Copy as root\" in the preview.");
    case Advice::NameAllowedSigners:
        return Text::tr("Choose an allowed-signers file first, under File > Signing.");
    case Advice::NameLocalDriver:
        return Text::tr("If the driver is node-local, add it to your knowledge.json.");
    case Advice::NameOwnKey:
        return Text::tr("To show that you are not the person who signed, choose your own key under File > Signing.");
    case Advice::NameSource:
        return Text::tr("Import a kubeconfig, or open a dump.");
    case Advice::ReattachClaim:
        return Text::tr("Reattach that claim from Incidents.");
    case Advice::ReattachVolume:
        return Text::tr("To use its data, create a claim for it, and reattach the volume to that claim.");
    case Advice::RenderFirst:
        return Text::tr("To see what changes, drop its rendered manifests on this window.");
    case Advice::SeeImpactOfDrain:
        return Text::tr("To see what a drain would do, select the node under Nodes.");
    case Advice::SeeImpactOfLoss:
        return Text::tr("First check under Nodes what losing this node would cost.");
    case Advice::SeeStorage:
        return Text::tr("The commands to look inside a volume, or to erase it, are under Storage.");
    case Advice::WaitLonger:
        return Text::tr("If the fix times out before then, look under Incidents for what is left to do.");
    case Advice::WidenSelector:
        return Text::tr("Widen or clear the selector under Options.");
    }
    return {};
}

} // namespace unknot
