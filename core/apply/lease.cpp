#include "core/apply/lease.h"

#include "core/model/condition.h"
#include "core/model/waiting.h"

#include <QCryptographicHash>
#include <QSysInfo>
#include <QUuid>

namespace unknot {
namespace {

constexpr int leaseSeconds = 15;
constexpr Duration renewalInterval = std::chrono::seconds(3);
constexpr Duration leaseTimeout = std::chrono::seconds(5);

bool hasExpired(const QJsonValue& spec, const QDateTime& now) {
    const QDateTime renewed = parseTimestamp(spec["renewTime"].toString());
    return spec["holderIdentity"].toString().isEmpty() || renewed.addSecs(spec["leaseDurationSeconds"].toInt()) < now;
}

Error lost() {
    return Error(
        Text::tr("Unknot no longer has its lock (the Lease was lost), so somebody else may be working on this now."));
}

QJsonObject lockOn(const QJsonObject& lease) {
    return {{"uid", lease["metadata"]["uid"]}, {"resourceVersion", lease["metadata"]["resourceVersion"]}};
}

} // namespace

QString microTime(const QDateTime& time) {
    return time.toUTC().toString(Qt::ISODateWithMs).chopped(1) + "000Z";
}

QString Lease::nameFor(const QString& subject) {
    // A label value can hold letters that a name cannot.
    const QByteArray hash = QCryptographicHash::hash(subject.toUtf8(), QCryptographicHash::Sha256);
    return "unknot-" + QString::fromLatin1(hash.left(8).toHex());
}

Lease::Lease(Client& client, QString ns, QString subject)
    : m_origin(client), m_cluster(client.cluster()), m_ns(std::move(ns)), m_subject(std::move(subject)),
      m_holder(QSysInfo::machineHostName() + '/' + QUuid::createUuid().toString(QUuid::Id128).left(12)) {
    try {
        acquire(client);
    } catch (...) {
        release(); // The write may have been applied while its answer was lost.
        throw;
    }
    m_renewer = std::jthread([this](const std::stop_token& stop) { keepRenewing(stop); });
}

Lease::~Lease() {
    m_renewer.request_stop();
    m_renewer.join();
    release();
}

std::optional<QJsonObject> Lease::read(Client& client) const {
    try {
        return client.sendForJson(
            {.path = pathOf(resources::leases, m_ns, nameFor(m_subject)), .timeout = leaseTimeout});
    } catch (const ApiError& error) {
        if (error.saysAbsent())
            return std::nullopt;
        throw;
    }
}

void Lease::write(Client& client, const std::optional<QJsonObject>& current) {
    const QString name = nameFor(m_subject);
    const QJsonObject spec{{"holderIdentity", m_holder},
                           {"leaseDurationSeconds", leaseSeconds},
                           {"renewTime", microTime(m_cluster->serverTime())}};
    const QJsonObject fresh{{"name", name}, {"annotations", QJsonObject{{"unknot/subject", m_subject}}}};
    m_written.reset();
    m_written = client.sendForJson({.method = current ? Method::Patch : Method::Post,
                                    .path = pathOf(resources::leases, m_ns, current ? name : QString()),
                                    .body = QJsonObject{{"apiVersion", resources::leases.apiVersion()},
                                                        {"kind", "Lease"},
                                                        {"metadata", current ? lockOn(*current) : fresh},
                                                        {"spec", spec}},
                                    .timeout = leaseTimeout});
}

bool Lease::isOurs(const std::optional<QJsonObject>& current) const {
    return current && (*current)["spec"]["holderIdentity"] == m_holder;
}

void Lease::acquire(Client& client) {
    // A write that is cancelled on its way could arrive after the release has found nothing.
    Client writer = client.unstoppable();
    QElapsedTimer waited;
    waited.start();
    std::optional<QJsonObject> firstSeen;
    while (true) {
        const auto current = read(client);
        const bool waitedInFull = waited.hasExpired(Duration(std::chrono::seconds(leaseSeconds + 1)).count());
        if (current && firstSeen && lockOn(*current) != lockOn(*firstSeen))
            throw LeaseIsHeld(Text::tr("Another Unknot (%1) is at work on this. Wait until it has finished.")
                                  .with((*current)["spec"]["holderIdentity"].toString()));
        try {
            if (!current || waitedInFull || hasExpired((*current)["spec"], m_cluster->serverTime()))
                return write(writer, current);
            firstSeen = current;
        } catch (const ApiError& error) {
            m_namespaceIsGone = !current && error.saysAbsent();
            if (m_namespaceIsGone)
                return;
            if (error.status() != status::conflict || waitedInFull)
                throw;
        }
        sleepFor(Duration(250), client.stopToken());
    }
}

void Lease::renew(Client& client, const QJsonObject& current) {
    write(client, current);
    // Only the answer tells the time: this computer's clock stands still while it sleeps.
    if (hasExpired(current["spec"], m_cluster->serverTime())) {
        m_hasLapsed = true;
        throw lost();
    }
}

void Lease::confirm(Client& client) {
    const std::scoped_lock lock(m_renewing);
    if (m_namespaceIsGone)
        return;
    if (m_hasLapsed)
        throw lost();
    try {
        if (const auto last = m_written; last && isOurs(last)) // The lock on its version saves a read.
            return renew(client, *last);
    } catch (const ApiError& error) {
        if (error.status() != status::conflict && !error.saysAbsent())
            throw;
    }
    const auto current = read(client);
    if (!current || !isOurs(current))
        throw lost();
    renew(client, *current);
}

void Lease::checkStillHeld(Client& client) const {
    if (m_namespaceIsGone)
        return;
    if (const auto current = read(client);
        m_hasLapsed || !isOurs(current) || hasExpired((*current)["spec"], m_cluster->serverTime()))
        throw lost();
}

void Lease::keepRenewing(const std::stop_token& stop) {
    Client client = m_origin.sibling(stop);
    while (!stop.stop_requested()) {
        try {
            sleepFor(renewalInterval, stop);
            confirm(client);
        } catch (...) {
            continue; // A loss that matters shows in the confirmation before the next write.
        }
    }
}

void Lease::release() noexcept {
    Client client = m_origin.unstoppable(); // Also after the user has cancelled.
    // A renewal that was cancelled on its way can still move the version once.
    for (int attempt = 0; attempt < 2; ++attempt) {
        try {
            if (const auto current = read(client); current && isOurs(current))
                client.send({.method = Method::Delete,
                             .path = pathOf(resources::leases, m_ns, nameFor(m_subject)),
                             .body = QJsonObject{{"preconditions", lockOn(*current)}},
                             .timeout = leaseTimeout});
            return;
        } catch (...) {
            continue; // If it stays, it expires.
        }
    }
}

} // namespace unknot
