#include "ui/fix/review_dialog.h"

#include "core/model/proof_json.h"
#include "ui/common/banner.h"
#include "ui/common/card.h"
#include "ui/fix/step_cards.h"
#include "ui/session/badges.h"
#include "ui/topic/proof_tree.h"

#include <QDialog>
#include <QFileInfo>

namespace unknot {

namespace {

QWidget* warningsOf(const PlanTerms& terms) {
    auto* tree = new SentenceTree("reviewWarnings", Text::tr("Warnings"));
    std::vector<Sentence> rows;
    rows.reserve(terms.warnings.size());
    for (const WarningTerms& warning : terms.warnings)
        rows.push_back({.key = QString::number(rows.size()),
                        .heading = warning.code,
                        .text = warning.text,
                        .glyph = Glyph::Warning,
                        .tone = warning.needsAccepting ? Tone::Bad : Tone::Warning});
    tree->setSentences(rows);
    QWidget* whole = titledCard(Text::tr("Warnings"), tree);
    if (rows.empty())
        whole->hide();
    return whole;
}

Text whatIsLeftToDo(const SavedPlan& saved) {
    if (!saved.document.cluster)
        return Text::tr("This plan was made from a file, so it cannot be applied.");
    return (saved.context.isEmpty() ? Text::tr("The descriptions and the proof come from the file. None of your "
                                               "contexts leads to %1, so they cannot be checked here.")
                                    : Text::tr("The descriptions and the proof come from the file. To sign or apply "
                                               "the plan, first check it again on %1."))
        .with(saved.document.cluster->server);
}

} // namespace

void showForReview(QWidget* parent, const SavedPlan& saved, const std::function<void()>& proveAgain) {
    const Text title = Text::tr("Review of %1").with(QFileInfo(saved.path).fileName());
    auto* dialog = named(new QDialog(parent), "review", title);
    auto* verdict = new Banner("reviewVerdict");
    auto* steps = new SentenceTree("reviewSteps", Text::tr("Steps"));
    auto* proof = new ProofTree;
    steps->setRootIsDecorated(true);
    steps->setSentences(savedCards(saved.document.terms.steps));
    proof->setProof(linksFromJson(saved.json["proof"]));
    QPushButton* prove =
        makePrimary(makeButton("proveAgain", Text::tr("Check it again on %1…").with(saved.context), [=] {
            dialog->accept();
            proveAgain();
        }));
    dialog->setLayout(column(
        {makeLabel("reviewSummary", saved.json["summary"].toString(), Emphasis::Headline),
         verdict,
         {row({{titledCard(Text::tr("Steps"), steps), 1},
               {column(
                    {{warningsOf(saved.document.terms), 1},
                     {titledCard(Text::tr("What the file gives as its proof. None of it is checked yet."), proof), 2}}),
                1}}),
          1},
         row({{makeLabel("reviewHint", whatIsLeftToDo(saved), Emphasis::Muted), 1},
              makeButton("closeReview", Text::tr("Close"), [dialog] { dialog->reject(); }),
              prove})}));
    verdict->say(saved.verification.isIntact() ? Tone::Info : Tone::Bad, saved.verification.describe());
    prove->setVisible(!saved.context.isEmpty() && saved.verification.isIntact());
    dialog->setWindowTitle(printable(title));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->resize((parent->size() * 0.9).boundedTo({1100, 600}));
    dialog->open();
}

} // namespace unknot
