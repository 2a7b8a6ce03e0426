#include "core/watch/post_mortem.h"

#include "core/reports/audit/trail.h"
#include "core/reports/history/history_file.h"

namespace unknot {

PostMortem PostMortem::of(const History& history, const Incident& incident) {
    std::vector<Record> records;
    for (const QString& id : incident.records) {
        try {
            records.push_back(trail::read(id));
        } catch (const Error&) {
            continue;
        }
    }
    return {tellIncident(history, incident, records), std::move(records)};
}

PostMortem PostMortem::find(const QString& id) {
    std::vector<PostMortem> found;
    std::vector<Text> complaint{Text::tr("No history has an incident %1. unknotctl history lists them.").with(id)};
    for (HistoryFile& file : HistoryFile::all()) {
        try {
            const History history = file.load();
            for (const Incident* incident : history.incidents({}))
                if (incident->id.startsWith(id) && (found.empty() || incident->id != id))
                    found.push_back(of(history, *incident));
        } catch (const Error& error) {
            complaint.push_back(error.message());
        }
    }
    if (found.size() > 1)
        throw Error(Text::tr("Several incidents start with %1.").with(id));
    if (found.empty())
        throw Error(Text::join(complaint, " "));
    return found.front();
}

} // namespace unknot
