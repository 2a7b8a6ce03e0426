#pragma once

#include <QStringList>

#include <vector>

namespace unknot {

/// What it takes to open a tab again. It has a context, files or an example.
struct RememberedTab {
    QString context;
    QString server; // If the context has come to lead to another, it is not contacted.
    QStringList files;
    QString example;
};

std::vector<RememberedTab> recallTabs();
void rememberTabs(const std::vector<RememberedTab>& tabs);

} // namespace unknot
