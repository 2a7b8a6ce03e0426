#pragma once

#include "core/model/diagram.h"
#include "core/model/link.h"

#include <functional>
#include <variant>

namespace unknot {

/// A report's content, apart from any format. All of its strings are plain text.
struct Document {
    struct Heading {
        int level = 1;
        QString text;
        bool startsPage = false; // In print.
    };
    struct Callout {
        Truth isGood = Truth::Unknown;
        QString title;
        QString text;
    };
    struct List {
        QStringList items;
    };
    struct Paragraph {
        QString text;
    };
    struct Table {
        QStringList header; // Without one, the first column names the rows.
        std::vector<QStringList> rows;
    };
    using Block = std::variant<Heading, Callout, List, Paragraph, Table, std::vector<Link>, Diagram>;

    QString title;
    std::vector<Block> blocks;
};

/// Turns a graph's SVG into markup. A browser takes it as it is.
using GraphEmbedder = std::function<QString(const QString& svg)>;

/// One file that loads nothing and runs nothing.
QString toHtml(const Document& document, const GraphEmbedder& embed = std::identity());

// A long document is written in parts.
QString htmlOpening(const QString& title);
QString htmlOfBlocks(const Document& document, const GraphEmbedder& embed = std::identity());
inline const QString htmlEnding = "</body></html>\n";
QString markdownOpening(const QString& title);
QString markdownOfBlocks(const Document& document);

} // namespace unknot
