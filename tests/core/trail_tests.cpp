#include "core/model/files.h"
#include "core/reports/audit/trail.h"
#include "tests/core/suite.h"

#include <QDir>
#include <QFile>

#include <fcntl.h>

namespace unknot {

class TrailTests : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { QDir(dataFolder()).removeRecursively(); }

    /// The lock stands for that of another thread, which is in the middle of a commit.
    void checkingTheFileKeepsTheLocksOfTheProcess() {
        trail::append("record", Part::Progress, {});
        QFile holder(trail::path());
        QFile observer(trail::path());
        QVERIFY(holder.open(QIODevice::ReadWrite) && observer.open(QIODevice::ReadWrite));
        struct flock lock{.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_len = 1};
        QCOMPARE(fcntl(holder.handle(), F_SETLK, &lock), 0);

        QVERIFY(!troubleReading(trail::path()));

        QCOMPARE(fcntl(observer.handle(), F_OFD_GETLK, &lock), 0);
        QCOMPARE(lock.l_type, F_WRLCK);
    }
};

const Suite<TrailTests> trailTests;

} // namespace unknot

#include "trail_tests.moc"
