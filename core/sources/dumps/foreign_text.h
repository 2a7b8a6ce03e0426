#pragma once

#include "core/model/resource.h"

#include <set>

namespace unknot {

/// Takes the lines that stand between the documents of a file. A few sorts are known to be harmless. Any other line is
/// foreign: it may be what a failed request left in place of an object.
class ForeignText {
public:
    void takeLine(QByteArrayView bytes, qint64 number);
    /// For text that is foreign whatever it looks like.
    void add(const QString& text, qint64 number);

    /// Whether the lines that follow are a container's log in a `cluster-info dump`.
    [[nodiscard]] bool isInLogs() const { return m_isInLogs; }
    [[nodiscard]] bool isEmpty() const { return m_count == 0; }
    [[nodiscard]] qint64 firstLine() const { return m_firstLine; }
    [[nodiscard]] const std::set<Kind>& namedKinds() const { return m_namedKinds; }
    [[nodiscard]] bool hasErrorOfKubectl() const { return m_hasErrorOfKubectl; }
    /// kubectl prints what it has of a list that broke off, and its error need not say which list that was.
    [[nodiscard]] bool mayConcernAnyList() const { return m_mayConcernAnyList; }

private:
    std::set<Kind> m_namedKinds;
    qint64 m_firstLine = 0;
    qint64 m_count = 0;
    bool m_isInLogs = false;
    bool m_hasErrorOfKubectl = false;
    bool m_mayConcernAnyList = false;
};

} // namespace unknot
