#pragma once

#include "ui/common/banner.h"
#include "ui/common/data_table.h"
#include "ui/common/sentence_tree.h"
#include "ui/places/place.h"

#include <QButtonGroup>

namespace unknot {

struct DiskRow;

/// Every claim and volume, with where it is, how full, and whether it is in danger.
class StoragePlace final : public SurveyPlace {
public:
    StoragePlace(Source* source, Requests* requests);

    /// A claim, or a volume that has none.
    void select(const ObjectId& id);
    void focusFilter() { m_words->setFocus(); }

private:
    struct Surveyed;

    void survey(const std::shared_ptr<const ScannedSnapshot>& scanned) override;
    void hideEvent(QHideEvent* event) override;
    void filter();
    [[nodiscard]] const DiskRow* currentDisk() const;
    void showCurrent();

    std::shared_ptr<const Surveyed> m_shown;
    QButtonGroup m_filters;
    QLineEdit* m_words = makeSearchField("diskFilter", Text::tr("Filter by any column"));
    Banner* m_doubts = new Banner("diskDoubts");
    DataTable* m_table;
    QLabel* m_totals = makeLabel("diskTotals");
    SentenceTree* m_details = new SentenceTree("diskDetails", Text::tr("The selected disk"));
    TopicPtr m_incident; // Of the current row.
    QPushButton* m_why = nullptr;
    QPushButton* m_grow = nullptr;
    QPushButton* m_move = nullptr;
    QPushButton* m_retain = nullptr;
    QPushButton* m_restore = nullptr;
    QPushButton* m_housekeeping = nullptr;
    QWidget* m_questions = nullptr;
};

} // namespace unknot
