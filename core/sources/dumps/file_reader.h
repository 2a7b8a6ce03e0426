#pragma once

#include "core/model/decoder.h"
#include "core/sources/dumps/layout.h"
#include "core/sources/dumps/members.h"
#include "core/sources/dumps/snapshot_builder.h"
#include "core/sources/dumps/terminal_noise.h"

namespace unknot {

/// Turns the text of one file into objects, and tells the builder how far they are complete.
class FileReader {
public:
    FileReader(Decoder& decoder, SnapshotBuilder& builder, const Member& member, const Place& place)
        : m_decoder(decoder), m_builder(builder), m_member(member), m_place(place),
          m_folder(member.name.section('/', 0, -2)) {}

    /// Returns whether the file held a Kubernetes object or list. Throws Error.
    bool read(const QByteArray& head);
    /// After an error: hands over what was read before it, and returns the kinds of that.
    std::set<Kind> salvage();
    /// What did not keep the file from loading.
    [[nodiscard]] const std::vector<Text>& remarks() const { return m_remarks; }
    /// Then further kinds may have been to come.
    [[nodiscard]] bool brokeOff() const { return m_brokeOff; }
    /// Some stand in a form that cannot be read.
    [[nodiscard]] bool passedOverObjects() const { return m_noise.sawObjects() || m_hasNestedObjects; }

private:
    void addItem(const QByteArray& json, qint64 line);
    void nameKindless(const std::optional<Resource>& resource);
    void endDocument(const QByteArray& rest, qint64 line);
    void endList(const QJsonObject& envelope, const std::optional<Resource>& resource);
    void endFile();
    void doubtAll(const std::set<Kind>& kinds, const Text& cause);
    void breakOff(const std::set<Kind>& kinds, const Text& cause);
    [[nodiscard]] QByteArray mended(const QByteArray& json) const;

    Decoder& m_decoder;
    SnapshotBuilder& m_builder;
    const Member& m_member;
    const Place& m_place;
    const QString m_folder;
    TerminalNoise m_noise;
    std::vector<ObjectPtr> m_items;   // Of the list at hand.
    std::vector<ObjectPtr> m_singles; // Documents of their own.
    std::set<Kind> m_listedKinds;
    std::vector<std::pair<QByteArray, qint64>> m_kindless;
    qint64 m_kindlessBytes = 0;
    int m_skipped = 0;
    std::vector<Text> m_remarks;
    bool m_brokeOff = false;
    bool m_hasManifests = false;
    bool m_hasNestedObjects = false; // In a string, or under a key of the user's own.
    bool m_isYaml = false;
    bool m_isKubernetes = false;
};

} // namespace unknot
