#include "core/reports/signing/ssh_keygen.h"

#include "core/model/error.h"
#include "core/model/files.h"
#include "core/model/waiting.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace unknot::ssh {

namespace {

/// SSH's namespace keeps a plan's signature from passing as a report's, or as a commit's.
QString namespaceOf(Signatures::Of subject) {
    return subject == Signatures::Of::Plan ? "unknot-plan" : "unknot-report";
}

/// Returns the file's path.
QString save(const QTemporaryDir& folder, const QString& name, const QByteArray& content) {
    if (!folder.isValid())
        throw Error(Text::tr("Could not create a temporary folder: %1").with(folder.errorString()));
    writeFileAtomically(folder.filePath(name), [&](QIODevice& file) { file.write(content); });
    return folder.filePath(name);
}

struct Answer {
    bool succeeded = false;
    QString output;
    QString complaint;
};

/// Without an input file it gets ours, on which it can ask for a passphrase.
Answer keygen(const QStringList& arguments, const QString& inputFile, const std::stop_token& stop) {
    QProcess process;
    if (inputFile.isEmpty())
        process.setInputChannelMode(QProcess::ForwardedInputChannel);
    else
        process.setStandardInputFile(inputFile);
    process.start("ssh-keygen", QStringList{"-Y"} + arguments);
    if (!process.waitForStarted())
        throw Error(Text::tr("Signatures need OpenSSH's program ssh-keygen, and it was not found."));
    waitForProcess(process, stop);
    return {process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0,
            QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError()).simplified()};
}

/// ssh-keygen answers with the first line that has the key, so it is asked again without that one.
QStringList principalsOf(const QStringList& signature, QByteArrayList lines, const QString& message,
                         const std::stop_token& stop) {
    const QTemporaryDir scratch;
    QStringList names;
    while (true) {
        const QStringList among{"-f", save(scratch, "allowed", lines.join('\n'))};
        const QStringList found = keygen(QStringList{"find-principals"} + signature + among, message, stop)
                                      .output.split('\n', Qt::SkipEmptyParts);
        names += found;
        const auto line = std::ranges::find_if(
            lines, [&](const QByteArray& each) { return !found.isEmpty() && each.contains(found.first().toUtf8()); });
        if (line == lines.end())
            break;
        lines.erase(line);
    }
    names.removeDuplicates();
    return names;
}

} // namespace

QString sign(Signatures::Of subject, const QString& digest, const QString& keyFile, const std::stop_token& stop) {
    if (!QFileInfo(keyFile).isFile()) // It is not quoted: it may be the key itself, and not its path.
        throw Error(Text::tr("The key must be the path of a readable file."));
    const QTemporaryDir scratch;
    const QString message = save(scratch, "digest", digest.toUtf8());
    const Answer answer = keygen({"sign", "-q", "-n", namespaceOf(subject), "-f", keyFile, message}, {}, stop);
    if (!answer.succeeded)
        throw Error(Text::tr("Could not sign with %1: %2").with(keyFile, answer.complaint));
    return QString::fromUtf8(readTextFile(message + ".sig"));
}

std::optional<Signer> check(Signatures::Of subject, const QString& digest, const QString& signature, const Trust& trust,
                            const std::stop_token& stop) {
    const QTemporaryDir scratch;
    const QString message = save(scratch, "digest", digest.toUtf8());
    const QStringList about{"-n", namespaceOf(subject), "-s", save(scratch, "signature", signature.toUtf8())};
    static const QRegularExpression fingerprint(R"(SHA256:\S+)");
    const Answer alone = keygen(QStringList{"check-novalidate"} + about, message, stop);
    if (!alone.succeeded)
        return std::nullopt;
    Signer signer{{}, fingerprint.match(alone.output).captured(), signature};
    if (trust.allowedSigners.isEmpty())
        return signer;

    // ssh-keygen takes a byte-order mark for part of the first name.
    const QByteArray allowed = readTextFile(trust.allowedSigners);
    // It reads a local time as standard time, in summer too.
    const QStringList asOf = about + QStringList{"-Overify-time=" + trust.at.toUTC().toString("yyyyMMddHHmmss'Z'")};
    const QStringList among{"-f", save(scratch, "allowed", allowed)};
    // Only this second step heeds the namespaces for which a key is allowed.
    for (const QString& name : principalsOf(asOf, allowed.split('\n'), message, stop))
        if (keygen(QStringList{"verify", "-I", name} + asOf + among, message, stop).succeeded)
            signer.names << name;
    return signer;
}

} // namespace unknot::ssh
