#include "core/model/files.h"
#include "core/reports/audit/database.h"
#include "core/reports/history/history_json.h"
#include "core/reports/render/history.h"
#include "core/watch/history_keeper.h"
#include "tests/core/suite.h"
#include "tests/core/watched_cluster.h"

#include <QDir>
#include <QScopeGuard>

#include <csignal>
#include <sys/resource.h>

namespace unknot {

class HistoryFileTests : public QObject {
    Q_OBJECT

    static inline const QString server = "https://127.0.0.1:1";

    static HistoryFile file() { return HistoryFile::of("prod", server); }

    /// With an incident, a node that is down and an erased volume.
    static History eventful() {
        WatchedCluster cluster("silent-node");
        cluster.look();
        cluster.remove<Volume>(cluster.copyOf<Claim>("data-orders-0").volumeName);
        cluster.look();
        return cluster.history;
    }

private Q_SLOTS:
    void init() { QDir(dataFolder()).removeRecursively(); }

    void comesBackAsItWasSaved() {
        History history = eventful();
        history.quietUntil[history.alarms({}).front().id] = {};
        file().save(history);
        const History read = file().load();
        QCOMPARE(toJson(read, {}), toJson(history, {}));
        QCOMPARE(toStored(read), toStored(history));
        QCOMPARE(toStored(read.followed.front()), toStored(history.followed.front()));
        QVERIFY(read.disks == history.disks && !read.disks.isEmpty());
        QCOMPARE(read.alarms({}).size(), history.alarms({}).size());
        QCOMPARE(QFileInfo(file().path()).permissions() & (QFile::ReadGroup | QFile::ReadOther), QFile::Permissions());
    }

    void keepsOnlyWhatIsWithinItsLimits() {
        WatchedCluster cluster("deadlock");
        cluster.look();
        for (int number = 0; number < History::mostChanges + 50; ++number)
            cluster.history.beginWatch(cluster.now.addMSecs(number), {});
        cluster.look();
        HistoryFile kept = file();
        kept.save(cluster.history);
        QCOMPARE(file().load().changes.size(), History::mostChanges);
        cluster.look((History::mostDays + 1) * 24 * 3600);
        kept.save(cluster.history);
        QCOMPARE(file().load().changes.size(), 0);
    }

    void aDamagedFileIsSetAside() {
        file().save(eventful());
        QFile bytes(file().path());
        QVERIFY(bytes.resize(bytes.size() / 2));
        HistoryKeeper keeper("prod", server);
        QVERIFY(keeper.trouble().english().contains("has begun a new one"));
        QVERIFY(QFile::exists(file().path() + ".damaged"));
        keeper.history() = eventful();
        keeper.save();
        QCOMPARE(file().load().changes.size(), keeper.history().changes.size());
    }

    void aNewerFileIsLeftAlone() {
        file().save(eventful());
        {
            Database database(file().path(), {});
            database.open({});
            database.run("PRAGMA user_version = 2");
        }
        const QDateTime written = QFileInfo(file().path()).lastModified();
        HistoryKeeper keeper("prod", server);
        keeper.history() = eventful();
        keeper.save();
        QVERIFY(keeper.trouble().english().contains("from a newer Unknot"));
        QCOMPARE(QFileInfo(file().path()).lastModified(), written);
    }

    void whatAFullDiskRefusesIsSavedLater() {
        HistoryKeeper keeper("prod", server);
        keeper.history() = eventful();
        {
            rlimit limit{};
            QCOMPARE(getrlimit(RLIMIT_FSIZE, &limit), 0);
            const auto handler = std::signal(SIGXFSZ, SIG_IGN);
            const auto restore = qScopeGuard([limit, handler] {
                setrlimit(RLIMIT_FSIZE, &limit);
                (void)std::signal(SIGXFSZ, handler);
            });
            limit.rlim_cur = 2000;
            setrlimit(RLIMIT_FSIZE, &limit);
            keeper.save();
        }
        QVERIFY(keeper.trouble().english().contains("will be forgotten"));
        keeper.save();
        QVERIFY(keeper.trouble().isEmpty());
        QCOMPARE(file().load().changes.size(), keeper.history().changes.size());
    }

    void theSecondWatchTakesOverWhatTheFirstHasKept() {
        auto first = std::make_unique<HistoryKeeper>("prod", server);
        HistoryKeeper second("prod", server);
        first->history() = eventful();
        const QString loss = first->history().alarms({}).front().id;
        second.keepQuiet(loss, {});
        first->save();
        second.save();
        const qsizetype count = first->history().changes.size();
        first.reset();
        QVERIFY(second.isReady());
        QCOMPARE(second.history().changes.size(), count);
        QVERIFY(second.history().quietUntil.contains(loss));
    }
};

const Suite<HistoryFileTests> historyFileTests;

} // namespace unknot

#include "history_file_tests.moc"
