#include "core/sources/profiles/keychain.h"

#include <qt6keychain/keychain.h>

namespace unknot::keychain {
namespace {

const QString service = "unknot";

/// The job deletes itself when it has finished.
void start(QKeychain::Job* job, const SavedCluster& cluster, QObject* receiver, const Callback& done) {
    job->setInsecureFallback(false); // That would be a plain file.
    // With the server in the key, an edited settings file cannot send the token elsewhere.
    job->setKey(cluster.name + ' ' + cluster.server);
    QObject::connect(job, &QKeychain::Job::finished, receiver, [job, done, name = cluster.name] {
        const auto* reader = qobject_cast<QKeychain::ReadPasswordJob*>(job);
        Reply reply{reader != nullptr ? reader->textData() : QString(), std::nullopt};
        if (job->error() == QKeychain::EntryNotFound && reader != nullptr)
            reply.problem = Text::tr("The keychain holds no token for %1.").with(name);
        else if (job->error() != QKeychain::NoError && job->error() != QKeychain::EntryNotFound)
            reply.problem = Text::tr("No keychain is available (%1).").with(job->errorString());
        done(reply);
    });
    job->start();
}

} // namespace

void store(const SavedCluster& cluster, const QString& token, QObject* receiver, const Callback& done) {
    auto* job = new QKeychain::WritePasswordJob(service);
    job->setTextData(token);
    start(job, cluster, receiver, done);
}

void read(const SavedCluster& cluster, QObject* receiver, const Callback& done) {
    start(new QKeychain::ReadPasswordJob(service), cluster, receiver, done);
}

void forget(const SavedCluster& cluster, QObject* receiver, const Callback& done) {
    start(new QKeychain::DeletePasswordJob(service), cluster, receiver, done);
}

Text describeForgetting(const QString& cluster, const Reply& reply) {
    return reply.problem ? Text::tr("Forgot %1. %2 If its token is stored in a keychain, remove it there by hand.")
                               .with(cluster, *reply.problem)
                         : Text::tr("Forgot %1 and its token.").with(cluster);
}

} // namespace unknot::keychain
