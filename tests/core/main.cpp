#include "tests/core/core_tests.h"

#include <QTest>

QTEST_GUILESS_MAIN(unknot::CoreTests)
