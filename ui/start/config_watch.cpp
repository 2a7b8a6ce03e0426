#include "ui/start/config_watch.h"

#include <QTimer>

namespace unknot {

void watchConfig(SourcePage* page, const ContextEntry& entry, const std::function<void()>& reconnect) {
    auto* timer = new QTimer(page);
    auto* job = new Job;
    job->setParent(page);
    const auto tell = [=] {
        timer->stop();
        page->header().offerToReconnect(reconnect);
    };
    QObject::connect(timer, &QTimer::timeout, page, [=] {
        job->start([entry](const std::stop_token&) { return configOf(entry, {}, Settings()); },
                   [=](const ContextConfig& config) {
                       if (config != page->source().cluster()->config())
                           tell();
                   },
                   [=](const Error&) { tell(); });
    });
    timer->start(2000);
}

} // namespace unknot
