#include "ui/session/deploy_dialog.h"

#include "core/model/annotations.h"
#include "ui/common/form_dialog.h"

#include <QComboBox>
#include <QDir>
#include <QFormLayout>
#include <QSpinBox>

namespace unknot {

namespace {

enum class Deploy { Unchosen, Apply, ForceApply, Delete, Upgrade, Uninstall, Sync, Scale, Dump };

struct DeployForm {
    QComboBox* deed = named(new QComboBox, "deployDeed", Text::tr("Action"));
    QLineEdit* files = makeField("deployFiles", Text::tr("A file or a folder"));
    QLineEdit* ns = makeField("deployNamespace", Text::tr("For manifests without a namespace"));
    QComboBox* release = named(new QComboBox, "deployRelease", Text::tr("Release"));
    QComboBox* deployer = named(new QComboBox, "deployObject", Text::tr("Deployed by"));
    QComboBox* workload = named(new QComboBox, "deployWorkload", Text::tr("StatefulSet"));
    QSpinBox* replicas = named(new QSpinBox, "deployReplicas", Text::tr("Replicas"));
    QLayout* chooser = withFileChooser(files, Text::tr("Manifests"));
    QFormLayout* rows = new QFormLayout;

    [[nodiscard]] Deploy chosen() const { return Deploy(deed->currentData().toInt()); }
    [[nodiscard]] bool isKubectl() const { return chosen() >= Deploy::Apply && chosen() <= Deploy::Delete; }
    [[nodiscard]] bool needsFiles() const { return isKubectl() || chosen() == Deploy::Upgrade; }

    void showWhatApplies() const {
        rows->setRowVisible(chooser, chosen() != Deploy::Uninstall && chosen() != Deploy::Scale);
        rows->setRowVisible(ns, isKubectl());
        rows->setRowVisible(release, chosen() == Deploy::Upgrade || chosen() == Deploy::Uninstall);
        rows->setRowVisible(deployer, chosen() == Deploy::Sync);
        rows->setRowVisible(workload, chosen() == Deploy::Scale);
        rows->setRowVisible(replicas, chosen() == Deploy::Scale);
    }
};

void offerObjects(QComboBox* box, const Snapshot& snapshot, const Resources& kinds) {
    for (const Resource* kind : kinds)
        for (const Object* each : snapshot.listObjects(*kind, {}).items)
            box->addItem(printable(each->id.toString()), QStringList{kind->kind.qualified(), each->ns(), each->name()});
}

/// Also the releases whose Secrets the user may not list, so that the answer can say so.
void offerReleases(QComboBox* box, const Snapshot& snapshot) {
    std::set<std::pair<QString, QString>> releases;
    for (const auto& [kind, store] : snapshot.stores()) {
        for (const ObjectPtr& each : store.objects) {
            if (kind == resources::secrets.kind && each->labels.value("owner") == u"helm")
                releases.emplace(each->ns(), each->labels.value("name"));
            else if (const QString name = each->directive(directive::releaseName); !name.isEmpty())
                releases.emplace(each->directive(directive::releaseNamespace), name);
        }
    }
    for (const auto& [ns, name] : releases)
        box->addItem(printable(QString(ns + '/' + name)), QStringList{QString(), ns, name});
}

ImpactRequest::Target targetIn(const QComboBox* box) {
    const QStringList parts = box->currentData().toStringList();
    if (parts.isEmpty())
        throw Error(Text::tr("The list is empty, because no such object was read."));
    return {parts[0], parts[1], parts[2]};
}

DeployQuestion questionIn(const DeployForm& form) {
    using Deed = ImpactRequest::Deed;
    const Deploy chosen = form.chosen();
    DeployQuestion question{
        {.deed = Deed::Apply, .ns = form.ns->text().trimmed(), .forces = chosen == Deploy::ForceApply}};
    ImpactRequest& request = question.request;
    if (chosen == Deploy::Unchosen)
        throw Error(Text::tr("Choose an action. The answer depends on it."));
    if (form.needsFiles() || chosen == Deploy::Sync)
        question.files = form.files->text().split(QDir::listSeparator(), Qt::SkipEmptyParts);
    if (form.needsFiles() && question.files.isEmpty())
        throw Error(Text::tr("Choose the manifests."));
    if (form.isKubectl() && request.ns.isEmpty())
        throw Error(Text::tr("Name the namespace."));
    if (chosen == Deploy::Delete || chosen == Deploy::Uninstall)
        request.deed = Deed::Delete;
    if (chosen == Deploy::Upgrade || chosen == Deploy::Uninstall) {
        request.ns = targetIn(form.release).ns;
        request.release = targetIn(form.release).name;
    }
    if (chosen == Deploy::Sync)
        request.targets = {targetIn(form.deployer)};
    if (chosen == Deploy::Scale)
        request = {.deed = Deed::Scale, .targets = {targetIn(form.workload)}, .replicas = form.replicas->value()};
    return question;
}

} // namespace

void askWhatIsDeployed(QWidget* parent, const Snapshot& snapshot, const QString& ns, const QStringList& files,
                       const std::function<void(const DeployQuestion&)>& onAnswered,
                       const std::function<void()>& onDump) {
    const DeployForm form;
    for (const auto& [deed, caption] : {std::pair(Deploy::Unchosen, Text::tr("Choose…")),
                                        {Deploy::Upgrade, Text::tr("A Helm release is upgraded to these manifests")},
                                        {Deploy::Sync, Text::tr("Argo CD or Flux deploys these manifests")},
                                        {Deploy::Apply, QString("kubectl apply")},
                                        {Deploy::ForceApply, QString("kubectl apply --force")},
                                        {Deploy::Delete, QString("kubectl delete")}})
        form.deed->addItem(caption.translated(), int(deed));
    if (onDump) {
        form.deed->addItem(Text::tr("None: open this as a dump").translated(), int(Deploy::Dump));
    } else {
        form.deed->addItem(Text::tr("A Helm release is uninstalled").translated(), int(Deploy::Uninstall));
        form.deed->addItem(Text::tr("A StatefulSet is scaled").translated(), int(Deploy::Scale));
    }
    form.files->setText(files.join(QDir::listSeparator()));
    form.ns->setText(ns);
    form.replicas->setMaximum(10'000);
    offerReleases(form.release, snapshot);
    offerObjects(form.deployer, snapshot,
                 {&resources::argoApplications, &resources::kustomizations, &resources::helmReleases});
    offerObjects(form.workload, snapshot, {&resources::statefulSets});

    form.rows->addRow(
        makeLabel("deployHint", Text::tr("Unknot says what this would do to the disks. It changes nothing.")));
    form.rows->addRow(inertCaption(Text::tr("Action")), form.deed);
    form.rows->addRow(inertCaption(Text::tr("Manifests")), form.chooser);
    form.rows->addRow(inertCaption(Text::tr("Namespace")), form.ns);
    for (QWidget* field : std::initializer_list<QWidget*>{form.release, form.deployer, form.workload, form.replicas})
        form.rows->addRow(inertCaption(field->accessibleName()), field);
    QObject::connect(form.deed, &QComboBox::currentIndexChanged, form.deed, [form] { form.showWhatApplies(); });
    openForm(parent, Text::tr("What if I deploy this?"), form.rows,
             [=] { form.chosen() == Deploy::Dump ? onDump() : onAnswered(questionIn(form)); });
    form.showWhatApplies();
}

} // namespace unknot
