#pragma once

#include <QObject>

#include <functional>

namespace unknot {

class Console;

/// On a Kubernetes that ignores the taint, it does by hand what a fence would.
void fenceNode(Console& console, const QString& ns, const QString& node);

class WindowTests : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void cleanup();

    // fixes.cpp
    void fixesTheDeadlock();
    void migratesSoThatTokensSurvive();
    void protectsAndLiftsTheProtection();
    void withoutTheMigrationTokensDieAndARestartHelps();
    void offersTheNextVictimByKeyboardAlone();
    void retiresFromWhatIf();
    void reselectsANodeForEachClaim();
    void refusesAfterRecoveryThenUnbindsAndRestores();
    void cancelsThenClearsMarks();
    void anOverrideEndsWithItsFix();
    void offersAnInterruptedRun();
    void survivesForeignExceptionsDuringAFix();

    // waits.cpp
    void takesASilentNodeFromStartToEnd();
    void reattachesADeletedClaim();
    void saysWhyARolloutIsStuck();

    // real_nodes.cpp
    void fixesTheDeadlockOnRealNodes();
    void bringsTheDataBackAfterAPowerCut();
    void growsAFullDisk();
    void movesAStuckPod();
    void evacuatesAPool();

    // watch.cpp
    void staysOnWatchWhileMinimised();
    void restoresOnlyTheTabsThatWereLeftOpen();

    // small_things.cpp
    void helpOpensThePageForTheScreen();
    void aFilterLeavesNoUnlistedRecordOpen();
    void theSecondClickOfADoubleClickStaysOnItsPage();
    void aNodeIsFoundByItsLabel();

    // deploys.cpp
    void keepsTheDataOfADroppedManifest();
    void foretellsAReleaseAndAScaleDown();

    // replicas.cpp
    void showsTheReplicasAndWhatIsLeft();
    void asksBeforeLosingTheOnlyCopy();

    // teams.cpp
    void aColleagueReviewsAndSignsAPlan();

    // connections.cpp
    void optionsChangeTheVerdictAtOnce();
    void asksBeforeRunningAnImportedPlugin();
    void asksBeforeSendingAnImportedTokenFile();
    void keepsATokenInMemoryWithoutAKeychain();
    void listsAgainOnlyWhatHasChanged();

    // files.cpp
    void exploresAnExample();
    void showsBadFilesAndMarkupAsText();
    void aDiskThatIsNotMeasuredIsNoAllClear();
    void aPodThatIsDownIsNoAllClear();
    void remembersTheFilesThatADumpLost();
    void aPdfOfSeveralRecordsHasNoBlankPage();
    void reportsOnMoreRecordsThanItShows();

    // places.cpp
    void answersTheFourQuestionsInFourActions();
    void walksSortsAndFilters();
    void checksOnlyThePickedClusters();
    void dropsADeletedDependentAtOnce();

    // look.cpp
    void everyScreenFits();
    void everyDialogAndStepOfAFixFits();
    void aNewThemeReachesEveryOpenView();
    void allTextHasContrast();
    void boxesShowWhatSetsThemApart();
    void aSlowLayoutCanBeCancelled();

    // Last, because the controllers are slow for a while after it. In connections.cpp.
    void showsALossAndRecovers();

private:
    /// Stages the incident in a namespace named after it, and turns what the scenario throws into a failure.
    void play(const QString& incident, const std::function<void(const QString& ns)>& scenario);

    QString m_staged;
    int m_played = 0;
};

} // namespace unknot
