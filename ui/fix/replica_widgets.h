#pragma once

#include "core/rules/replicas/report.h"
#include "ui/look/theme.h"

#include <QGridLayout>
#include <QWidget>

namespace unknot {

Tone toneOf(ReplicaAnswer answer);

/// Who the members are, and what each said.
class MemberTable : public QWidget {
public:
    explicit MemberTable(const QString& objectName);
    void setMembers(const std::vector<ReplicaReport::Member>& members, size_t mostShown);

private:
    QGridLayout* m_grid = new QGridLayout(this);
};

/// Commands for the user to run, each with its purpose and a button that copies it.
class CommandList : public QWidget {
public:
    explicit CommandList(const QString& objectName);
    void setCommands(const std::vector<StepLeft>& steps, const QString& context);
};

} // namespace unknot
