#include "core/fixes/remedies/grow/parts.h"

#include "core/rules/waits/wait.h"

#include <QJsonDocument>

namespace unknot::grow {

namespace {

constexpr Duration patienceWithACleanUp = std::chrono::seconds(30);

QJsonObject withSize(const QJsonObject& manifest, int templateIndex, const QString& size) {
    QJsonArray templates = manifest.value("spec")["volumeClaimTemplates"].toArray();
    const QJsonObject request{{"resources", QJsonObject{{"requests", QJsonObject{{"storage", size}}}}}};
    templates[templateIndex] = merged(templates.at(templateIndex), QJsonObject{{"spec", request}});
    const QJsonValue none = QJsonValue::Null;
    return merged(manifest, QJsonObject{{"metadata", QJsonObject{{"uid", none},
                                                                 {"resourceVersion", none},
                                                                 {"generation", none},
                                                                 {"creationTimestamp", none}}},
                                        {"spec", QJsonObject{{"volumeClaimTemplates", templates}}},
                                        {"status", none}})
        .toObject();
}

/// A StatefulSet's claim templates cannot be changed, so it is deleted and made anew. Its manifest can hold secrets. It
/// is only ever in a step's `hidden`, and in the Secret.
class Replacer {
public:
    Replacer(Run& run, const Replacing& replacing, QString size)
        : m_run(run), m_steps(replacing), m_create(replacing.create.value()), m_id(m_create.object),
          m_secret(resources::secrets.id(m_id.ns, nameOfSavedManifest)), m_size(std::move(size)) {}

    Text finish() {
        if (m_steps.save)
            readFromCluster();
        else
            readFromSecret();
        notePods();
        try {
            if (m_steps.save)
                saveAndOrphan();
            m_run.waitUntil([this](const Evidence& evidence) { return pendingDeparture(evidence); });
            create();
        } catch (...) {
            if (m_mayBeGone)
                putBack();
            else
                deleteSecret();
            throw;
        }
        const bool isTidy = tidyUp();
        Text adopted = awaitAdoption();
        if (!isTidy) // It holds the env values.
            throw RunEnded(Outcome::Failed, Text::tr("%1 The saved manifest could not be deleted.").with(adopted));
        return adopted;
    }

private:
    void readFromCluster() {
        const QJsonObject whole = m_run.readWhole(resources::statefulSets, m_id);
        if (whole["metadata"]["uid"] != m_steps.orphan->uid ||
            whole["metadata"]["generation"].toInteger() != m_steps.generation)
            throw Error(Text::tr("%1 was changed during the fix. Plan again.").with(m_id.label()));
        m_create.hidden = withSize(whole, m_steps.templateIndex, m_size);
        checkAdmission();
    }

    void readFromSecret() {
        const QJsonObject secret = m_run.readWhole(resources::secrets, m_secret);
        m_create.hidden =
            QJsonDocument::fromJson(QByteArray::fromBase64(secret["data"][manifestKey].toString().toLatin1())).object();
        if (secret["metadata"]["uid"] != m_steps.secretUid || m_create.hidden.value("metadata")["name"] != m_id.name)
            throw Error(Text::tr("%1 does not hold the manifest of %2.").with(m_secret.label(), m_id.label()));
        m_mayBeGone = true;
    }

    /// Nothing if the server only minds that the old one is still there.
    std::optional<QJsonObject> admitted(const Step& step) {
        try {
            return m_run.dryRun(step);
        } catch (const ApiError& error) {
            if (error.status() == status::conflict || error.message().english().contains(u"exceeded quota"))
                return std::nullopt;
            throw;
        }
    }

    /// A policy that is younger than the StatefulSet could refuse the new one, or change it and so restart every pod.
    void checkAdmission() {
        try {
            admitted(m_create);
        } catch (const ApiError& error) {
            throw Error(
                Text::tr(
                    "%1 stays as it is, because a dry run of recreating it failed: %2. The server's full message is "
                    "not shown, because it could quote a secret. To read it, pass the StatefulSet's manifest to: %3")
                    .with(m_id.label(), error.message(), byHand({"create", "--dry-run=server", "-f", "-"})));
        }
        Step namesake = m_create; // Only under a free name does the server show what it would store.
        namesake.body =
            merged(namesake.body, QJsonObject{{"metadata", QJsonObject{{"name", m_id.name.left(40) + "-dry-run"}}}})
                .toObject();
        std::optional<QJsonObject> stored;
        try {
            stored = admitted(namesake);
        } catch (const ApiError& error) {
            if (error.status() >= status::firstServerError || !error.isDefinite())
                throw;
        }
        if (stored && stored->value("spec")["template"] != m_create.hidden.value("spec")["template"])
            throw Error(Text::tr("%1 stays as it is. If it were recreated, admission control would change its pod "
                                 "template, and that would restart every pod.")
                            .with(m_id.label()));
    }

    void notePods() {
        const auto evidence = m_run.read();
        for (const Pod* pod : evidence->requireAll<Pod>({m_id.ns}))
            if (isMemberOf(*pod, m_id.name) && !pod->terminating)
                m_pods.insert(pod->name(), pod->uid);
    }

    void saveAndOrphan() {
        Step save = m_steps.save.value();
        save.hidden = {{"stringData", QJsonObject{{manifestKey, compactJson(m_create.hidden)}}}};
        m_run.write(save, {});
        const Step& planned = m_steps.orphan.value();
        const auto makeStep = [&](const Evidence& evidence) {
            const auto* set = stillIn<StatefulSet>(evidence, planned);
            if (set == nullptr || set->terminating || set->generation.valueOr(0) != m_steps.generation)
                throw Error(Text::tr("%1 was changed during the fix. Plan again.").with(m_id.label()));
            return std::optional(planned.atVersionOf(*set));
        };
        const auto prove = [&](const Evidence& evidence) {
            m_mayBeGone = false;
            if (const Link link = judgeAtRest(evidence, evidence.require<StatefulSet>(m_id.ns, m_id.name));
                !link.isTrue())
                throw Error(Text::tr("The cluster changed during the fix. %1").with(Refusal::at(link, {}).reason));
        };
        const auto lastLook = [&](const Evidence& evidence) {
            if (evidence.requireObject(resources::secrets, m_id.ns, nameOfSavedManifest).terminating)
                throw Error(Text::tr("%1 is being deleted.").with(m_secret.label()));
            m_mayBeGone = true;
        };
        try {
            m_run.writeFresh(makeStep, {prove, lastLook});
        } catch (const ApiError& error) {
            m_mayBeGone = m_mayBeGone && !error.isDefinite();
            throw;
        }
    }

    [[nodiscard]] bool isTheOldOne(const StatefulSet& set) const {
        return set.terminating || (m_steps.orphan && set.uid == m_steps.orphan->uid);
    }

    [[nodiscard]] std::optional<Text> pendingDeparture(const Evidence& evidence) const {
        const StatefulSet* set = orThrow(evidence.find<StatefulSet>(m_id.ns, m_id.name));
        return set != nullptr && isTheOldOne(*set) ? std::optional(Text::tr("%1 to be deleted").with(m_id.label()))
                                                   : std::nullopt;
    }

    /// Unless a GitOps tool has been quicker.
    [[nodiscard]] std::optional<Step> creation(const Evidence& evidence) const {
        return orThrow(evidence.find<StatefulSet>(m_id.ns, m_id.name)) == nullptr ? std::optional(m_create)
                                                                                  : std::nullopt;
    }

    void create() {
        m_run.writeFresh([this](const Evidence& evidence) { return creation(evidence); }, {});
    }

    /// On every way out, since pods without a StatefulSet are not replaced. It also outwaits a quota's count.
    void putBack() {
        Text trouble = Text::tr("the old StatefulSet is still there");
        const auto isBack = [&] {
            try {
                if (pendingDeparture(*m_run.readToCleanUp()))
                    return false;
                m_run.cleanUp([this](const Evidence& evidence) { return creation(evidence); });
                return true;
            } catch (const Error& error) {
                trouble = error.message();
                return false;
            }
        };
        if (!m_run.tryToCleanUpFor(std::min(patienceWithACleanUp, m_run.timeouts().wait), isBack))
            return m_run.note(
                Text::tr(
                    "The fix has deleted no pod and no claim, but %1 may be missing (%2). Its manifest is in %3. %4")
                    .with(m_id.label(), trouble, m_secret.label(), Advice::FinishRun));
        m_run.note(Text::tr("%1 exists again.").with(m_id.label()));
        tidyUp();
    }

    /// Whether the Secret has gone.
    bool tidyUp() {
        giveFieldsBack();
        return deleteSecret();
    }

    /// Whoever creates an object manages all its fields, and the next server-side apply would conflict with Unknot.
    void giveFieldsBack() {
        const QJsonValue managers = m_create.hidden.value("metadata")["managedFields"];
        try {
            m_run.cleanUp([&](const Evidence& evidence) -> std::optional<Step> {
                const StatefulSet* set = orThrow(evidence.find<StatefulSet>(m_id.ns, m_id.name));
                if (set == nullptr || !managers.isArray() || !hasTheSize(*set))
                    return std::nullopt;
                Step step =
                    Step::on(Verb::Patch, resources::statefulSets, *set,
                             Text::tr("restore managedFields, so that the next server-side apply has no conflict"));
                step.hidden = {{"metadata", QJsonObject{{"managedFields", managers}}}};
                return step;
            });
        } catch (const Error& error) {
            m_run.note(Text::tr("The next server-side apply of %1 may need --force-conflicts (%2).")
                           .with(m_id.label(), error.message()));
        }
    }

    bool deleteSecret() {
        try {
            m_run.cleanUp([&](const Evidence& evidence) -> std::optional<Step> {
                const Object* secret = orThrow(evidence.findObject(resources::secrets, m_id.ns, nameOfSavedManifest));
                const auto saved = secret != nullptr ? Replacement::in(*secret) : std::nullopt;
                const StatefulSet* set = orThrow(evidence.find<StatefulSet>(m_id.ns, m_id.name));
                if (!saved || saved->set != m_id.name || (m_mayBeGone && (set == nullptr || set->terminating)))
                    return std::nullopt;
                return Step::on(Verb::Delete, resources::secrets, *secret, Text::tr("Delete the saved manifest"));
            });
        } catch (const Error& error) {
            m_run.note(Text::tr("%1 may have been left behind (%2). %3")
                           .with(m_secret.label(), error.message(), Advice::FinishRun));
            return false;
        }
        return true;
    }

    [[nodiscard]] bool hasTheSize(const StatefulSet& set) const {
        const QJsonArray saved = m_create.hidden.value("spec")["volumeClaimTemplates"].toArray();
        return std::ranges::equal(
            set.blueprint.valueOr({}).claims, saved, [](const ClaimNeeds& has, const QJsonValue& wanted) {
                return has.bytes >=
                       parseQuantity(wanted["spec"]["resources"]["requests"]["storage"].toString().toStdString());
            });
    }

    Text awaitAdoption() {
        QStringList replaced;
        m_run.waitUntil([&](const Evidence& evidence) -> std::optional<Text> {
            const auto& set = evidence.require<StatefulSet>(m_id.ns, m_id.name);
            if (!hasTheSize(set))
                throw RunEnded(
                    Outcome::Reverted,
                    Text::tr("The claims have their new size, but something else recreated %1 with the old size. "
                             "Change the size in the source that it is deployed from, and grow it again.")
                        .with(m_id.label()));
            Text adoption = Text::tr("%1 to adopt its pods").with(m_id.label());
            if (set.observedGeneration.valueOr(0) < 1)
                return adoption;
            replaced = m_pods.keys();
            for (const Pod* pod : evidence.requireAll<Pod>({m_id.ns})) {
                if (m_pods.value(pod->name()) != pod->uid || pod->terminating)
                    continue;
                if (pod->controller() == nullptr)
                    return adoption;
                if (pod->labels.value("controller-revision-hash") == set.blueprint.valueOr({}).revision)
                    replaced.removeAll(pod->name());
            }
            return std::nullopt;
        });
        const Text done =
            Text::tr("%1 has adopted its pods, and any new replica gets a claim of %2.").with(m_id.label(), m_size);
        return replaced.isEmpty() ? done
                                  : Text::tr("%1 These pods have been or will be replaced meanwhile: %2.")
                                        .with(done, replaced.join(", "));
    }

    Run& m_run;
    const Replacing& m_steps;
    Step m_create;
    const ObjectId m_id;
    const ObjectId m_secret;
    const QString m_size;
    QMap<QString, QString> m_pods; // Their UIDs, by name.
    bool m_mayBeGone = false;
};

} // namespace

Text replaceSet(Run& run, const Replacing& replacing, const QString& size) {
    if (replacing.clear)
        run.write(*replacing.clear, {});
    return replacing.create ? Replacer(run, replacing, size).finish() : Text();
}

} // namespace unknot::grow
