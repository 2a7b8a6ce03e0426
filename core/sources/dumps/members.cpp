#include "core/sources/dumps/members.h"

#include "core/model/waiting.h"
#include "core/sources/dumps/limits.h"

#include <QBuffer>
#include <QDirIterator>
#include <QFile>
#include <QRegularExpression>
#include <QStringDecoder>

#include <archive.h>
#include <archive_entry.h>

namespace unknot {

namespace {

std::optional<Text> whyEntryIsLeftOut(archive_entry* entry) {
    const QString name = QString::fromUtf8(archive_entry_pathname(entry));
    if (hasDataEnding(name) && withoutCompressionEnding(name) != name)
        return Text::tr("it is compressed inside an archive");
    if (archive_entry_filetype(entry) != AE_IFLNK || !hasDataEnding(name))
        return std::nullopt;
    const QString target = QString::fromUtf8(archive_entry_symlink(entry));
    if (target.startsWith('/') || QDir::cleanPath(name + "/../" + target).startsWith("../"))
        return Text::tr("it is a link that leads out of the archive");
    return std::nullopt;
}

/// libarchive reads plain and compressed files too, as an archive of one member.
class Unpacker {
public:
    Unpacker(QString path, QIODevice& source, std::stop_token stop)
        : m_path(std::move(path)), m_source(source), m_stop(std::move(stop)) {}

    void visitAll(bool wasNamed, const QDateTime& written, const std::function<void(const Member&)>& visit) {
        for (const auto support : {archive_read_support_filter_gzip, archive_read_support_filter_xz,
                                   archive_read_support_filter_zstd, archive_read_support_filter_bzip2,
                                   archive_read_support_format_tar, archive_read_support_format_zip_streamable,
                                   archive_read_support_format_empty, archive_read_support_format_raw})
            support(m_archive.get());
        check(archive_read_open(m_archive.get(), this, nullptr, readBlock, nullptr));

        archive_entry* entry = nullptr;
        int count = 0;
        while (check(archive_read_next_header(m_archive.get(), &entry)) != ARCHIVE_EOF) {
            if (++count > limits::files)
                throw LimitExceeded(
                    Text::tr("%1 holds more than %2 files.").with(m_path, QString::number(limits::files)));
            const bool plain = archive_format(m_archive.get()) == ARCHIVE_FORMAT_RAW;
            m_decoder.reset();
            const QString name = plain ? m_path : m_path + '/' + QString::fromUtf8(archive_entry_pathname(entry));
            if (const auto cause = plain ? std::nullopt : whyEntryIsLeftOut(entry))
                visit({name, false, [&]() -> QByteArray { throw Error(*cause); }});
            else if (plain || archive_entry_filetype(entry) == AE_IFREG)
                visit({name, plain && wasNamed, [this] { return readText(); },
                       plain ? written : QDateTime::fromSecsSinceEpoch(archive_entry_mtime(entry))});
            while (!plain && !readBytes().isEmpty()) { // What is skipped counts against the limits too.
            }
        }
        if (count == 0) // A file of no bytes, or of zeros, passes for an archive without a member.
            visit({m_path, wasNamed, [] { return QByteArray(); }});
    }

private:
    static constexpr qint64 blockBytes = 64 * qint64(1024);

    static la_ssize_t readBlock(archive* /*archive*/, void* self, const void** block) {
        auto& unpacker = *static_cast<Unpacker*>(self);
        *block = unpacker.m_packed.constData();
        const qint64 size = unpacker.m_source.read(unpacker.m_packed.data(), blockBytes);
        unpacker.m_packedBytes += size;
        return size;
    }

    la_ssize_t check(la_ssize_t status) {
        if (status < ARCHIVE_WARN)
            throw Error(Text::tr("%1 is truncated or damaged: %2")
                            .with(m_path, QString::fromUtf8(archive_error_string(m_archive.get()))));
        return status;
    }

    QByteArray readBytes() {
        throwIfStopped(m_stop);
        const la_ssize_t size = archive_read_data(m_archive.get(), m_unpacked.data(), blockBytes);
        m_unpackedBytes += check(size < 0 ? ARCHIVE_FATAL : size);
        if (m_unpackedBytes > limits::totalBytes)
            throw LimitExceeded::of(m_path, limits::totalBytes);
        if (m_unpackedBytes > std::max(limits::freeExpansion, m_packedBytes * limits::expansionRatio))
            throw LimitExceeded(Text::tr("%1 expands to more than %2 times its size.")
                                    .with(m_path, QString::number(limits::expansionRatio)));
        return QByteArray::fromRawData(m_unpacked.constData(), size);
    }

    QByteArray readText() {
        const QByteArray bytes = readBytes();
        if (!m_decoder) {
            m_decoder.emplace(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
            m_encoder.resetState();
            m_endsLinesWithReturn = bytes.contains('\r') && !bytes.contains('\n');
        }
        // Into buffers that last, because a dump has thousands of blocks.
        const QChar* decoded = m_decoder->appendToBuffer(m_wide.data(), bytes);
        const char* encoded = m_encoder.appendToBuffer(m_narrow.data(), QStringView(m_wide.constData(), decoded));
        if (m_endsLinesWithReturn)
            std::replace(m_narrow.data(), m_narrow.data() + (encoded - m_narrow.constData()), '\r', '\n');
        return QByteArray::fromRawData(m_narrow.constData(), encoded - m_narrow.constData());
    }

    QString m_path;
    QIODevice& m_source;
    std::stop_token m_stop;
    QByteArray m_packed{blockBytes, Qt::Uninitialized};
    QByteArray m_unpacked{blockBytes, Qt::Uninitialized};
    QString m_wide{blockBytes + 4, Qt::Uninitialized};
    QByteArray m_narrow{4 * m_wide.size(), Qt::Uninitialized};
    std::unique_ptr<archive, int (*)(archive*)> m_archive{archive_read_new(), archive_read_free};
    std::optional<QStringDecoder> m_decoder;
    QStringEncoder m_encoder{QStringConverter::Utf8};
    bool m_endsLinesWithReturn = false;
    qint64 m_packedBytes = 0;
    qint64 m_unpackedBytes = 0;
};

void unpackFile(const QString& path, bool wasNamed, const std::stop_token& stop,
                const std::function<void(const Member&)>& visit) {
    QFile file(path);
    if (!(path == "-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly)))
        throw Error(Text::tr("Could not open %1: %2").with(path, file.errorString()));
    Unpacker(path, file, stop).visitAll(wasNamed, QFileInfo(file).lastModified(), visit);
}

/// A link to a folder below the root leaves nothing out.
std::optional<Text> whyFolderIsLeftOut(const QFileInfo& folder, const QString& root) {
    if (folder.isSymLink() && !(folder.canonicalFilePath() + '/').startsWith(root + '/'))
        return Text::tr("it is a link to a folder, which is not followed");
    if (!folder.isReadable() || !folder.isExecutable())
        return Text::tr("you have no permission to open the folder");
    return std::nullopt;
}

} // namespace

void forEachMember(const QString& path, const std::stop_token& stop, const std::function<void(const Member&)>& visit,
                   HiddenFiles hidden) {
    if (!QFileInfo(path).isDir())
        return unpackFile(path, true, stop, visit);
    QStringList names;
    for (QDirIterator found(path, QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
         found.hasNext();)
        names << found.next();
    if (hidden == HiddenFiles::Read)
        for (const QString& folder : QStringList{path} + names)
            for (const QFileInfo& file : QDir(folder).entryInfoList({".*"}, QDir::Files | QDir::Hidden))
                if (!file.fileName().startsWith(u"._")) // Of macOS.
                    names << file.filePath();
    if (names.isEmpty())
        return visit({path, true, [] { return QByteArray(); }});
    names.sort();
    const QString root = QFileInfo(path).canonicalFilePath();
    for (const QString& name : names) {
        try {
            const QFileInfo entry(name);
            if (const auto cause = entry.isDir() ? whyFolderIsLeftOut(entry, root) : std::nullopt)
                throw Error(*cause);
            if (entry.isFile() || (!entry.exists() && hasDataEnding(name)))
                unpackFile(name, false, stop, visit);
        } catch (const LimitExceeded&) {
            throw;
        } catch (const Error& error) { // It is one broken file among others.
            visit({name, false, [&]() -> QByteArray { throw error; }});
        }
    }
}

QByteArray Member::readAll() const {
    QByteArray text;
    for (QByteArray piece = read(); !piece.isEmpty(); piece = read())
        if (text.append(QByteArrayView(piece)).size() > limits::manifestBytes)
            throw LimitExceeded::of(name, limits::manifestBytes);
    return text;
}

QByteArray decompressed(QByteArray bytes, const QString& name) {
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    QByteArray text;
    Unpacker(name, buffer, {}).visitAll(true, {}, [&](const Member& member) { text = member.readAll(); });
    return text;
}

QString withoutCompressionEnding(QString name) {
    static const QRegularExpression ending(R"(\.(gz|xz|zst|bz2)$)", QRegularExpression::CaseInsensitiveOption);
    return name.remove(ending);
}

bool hasArchiveEnding(const QString& name) {
    static const QRegularExpression ending(R"(\.(tar|tgz|txz|tbz2?|tzst|zip)$)",
                                           QRegularExpression::CaseInsensitiveOption);
    return withoutCompressionEnding(name).contains(ending);
}

bool hasDataEnding(const QString& name) {
    static const QRegularExpression ending(R"(\.(json|ya?ml)$)", QRegularExpression::CaseInsensitiveOption);
    return withoutCompressionEnding(name).contains(ending);
}

} // namespace unknot
