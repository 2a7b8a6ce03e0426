#include "core/model/text.h"

namespace unknot {

Text Text::onTheCommandLine(Advice advice) {
    switch (advice) {
    case Advice::AllowMoreDowntime:
        return Text::tr("To allow that, pass a longer --max-downtime.");
    case Advice::AllowProbes:
        return Text::tr("--no-probes forbids asking it");
    case Advice::ChooseContext:
        return Text::tr("Choose one with --context.");
    case Advice::ChooseFinalizer:
        return Text::tr("Name one with --finalizer.");
    case Advice::ChooseMoverImage:
        return Text::tr("Name another image with --mover-image.");
    case Advice::ChooseSize:
        return Text::tr("Set the size with --size.");
    case Advice::ChooseTemplate:
        return Text::tr("Choose one with --template.");
    case Advice::ChooseVolume:
        return Text::tr("Choose one with --volume.");
    case Advice::FinishRun:
        return Text::tr("To finish, run unknotctl plan finish with this run's record ID.");
    case Advice::GiveUpClaim:
        return Text::tr("To give up this disk, pass --give-up %1.");
    case Advice::HaveItSigned:
        return Text::tr("Have a colleague review the plan and sign it with: unknotctl sign PLAN.json");
    case Advice::InstallRelease:
        return Text::tr("Check the namespace (-n). If this is the release's first install, pass --install with -f.");
    case Advice::KeepOnly:
        return Text::tr("To keep Kubernetes from erasing the data, pass --keep-only, which only sets Retain.");
    case Advice::LetAnotherApply:
        return Text::tr("--yaml prints the policy for somebody else to apply.");
    case Advice::LiftProtection:
        return Text::tr("Lift the protection with plan unprotect.");
    case Advice::LowerUnbindAfter:
        return Text::tr("To wait less, lower --unbind-after.");
    case Advice::MoveAsRoot:
        return Text::tr("If the files have several owners, pass --as-root.");
    case Advice::NameAllowedSigners:
        return Text::tr("Name an allowed-signers file first: unknotctl signing --allowed-signers FILE");
    case Advice::NameLocalDriver:
        return Text::tr("If the driver is node-local, name it with --local-driver.");
    case Advice::NameOwnKey:
        return Text::tr("To show that you are not that person, name your key: unknotctl signing --key FILE");
    case Advice::NameSource:
        return Text::tr("Name a kubeconfig with --kubeconfig, or a dump with --from.");
    case Advice::ReattachClaim:
        return Text::tr("Run plan reattach for that claim.");
    case Advice::ReattachVolume:
        return Text::tr("To use its data, run plan reattach for a claim, with --volume.");
    case Advice::RenderFirst:
        return Text::tr("To see what changes, run impact on that object, and pass its rendered manifests with -f.");
    case Advice::SeeImpactOfDrain:
        return Text::tr("impact --drain shows what a drain would run into.");
    case Advice::SeeImpactOfLoss:
        return Text::tr("First see what deleting it would affect: unknotctl impact node/NAME");
    case Advice::SeeStorage:
        return Text::tr("unknotctl storage VOLUME gives the commands to look inside a volume, and to erase it.");
    case Advice::WaitLonger:
        return Text::tr("Pass a longer --wait to allow for that.");
    case Advice::WidenSelector:
        return Text::tr("Widen or drop --selector.");
    }
    return {};
}

} // namespace unknot
