#pragma once

#include "core/model/evidence.h"
#include "core/model/objects.h"
#include "core/rules/replicas/report.h"

namespace unknot::replicas {

/// One of the few paths that Unknot reads from an application.
struct Endpoint {
    static constexpr size_t everyMember = 32;

    QStringList portNames;
    int usualPort = 0; // If the pod names none of those.
    QString path;
    QMap<QString, QString> parameters;
    PodQuery::Pick pick = nullptr;
    size_t mostAsked = everyMember;
};

/// By pod name: what was picked from each good answer.
using Replies = QMap<QString, QJsonObject>;

/// Asks the members of one application's cluster, and keeps the table of what each said.
class RollCall {
public:
    RollCall(const Evidence& source, const Pod& subject, Listing<Pod> listed, bool mayAsk);

    /// One entry for each endpoint. Only running members are asked, all at the same time.
    std::vector<Replies> ask(const std::vector<Endpoint>& endpoints);
    void note(const QString& member, Text said) { m_said[member] = std::move(said); }

    [[nodiscard]] const std::vector<const Pod*>& members() const { return m_members; }
    /// All but the pod itself, or its successor of that name.
    [[nodiscard]] std::vector<const Pod*> others() const;
    /// Null if there is none of that name.
    [[nodiscard]] const Pod* member(const QString& name) const;
    /// For an answer that lacks a reply it needs.
    [[nodiscard]] ReplicaReport unknownForLackOfReplies() const;
    [[nodiscard]] Text whyRepliesAreMissing() const;
    /// Runs the words in the member that is most likely to work.
    [[nodiscard]] KubectlLine exec(const QStringList& words) const;
    [[nodiscard]] std::vector<ReplicaReport::Member> table() const;

    const Evidence& evidence;
    const Pod& pod; // Whose disk is at stake. After an unbind, as it was before.

private:
    [[nodiscard]] std::vector<const Pod*> running() const;
    [[nodiscard]] int portOf(const Endpoint& endpoint) const;

    std::vector<const Pod*> m_members;
    std::optional<Text> m_obstacle; // To asking anybody.
    std::optional<Text> m_firstFailure;
    QMap<QString, Text> m_said;
};

} // namespace unknot::replicas
