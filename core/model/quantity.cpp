#include "core/model/quantity.h"

#include "core/model/error.h"

#include <QRegularExpression>

#include <QByteArray>
#include <QLocale>

#include <algorithm>
#include <array>
#include <cmath>

namespace unknot {

QString sizeInWords(double bytes) {
    return QLocale::c().formattedDataSize(std::llround(std::clamp(bytes, 0.0, 9e18)), 1).replace(".0 ", " ");
}

double parseSize(const QString& typed) {
    static const QRegularExpression form(R"(\A[0-9]{1,15}(\.[0-9]{1,6})?([KMGTP]i|[kMGTP])\z)");
    const QString size = typed.trimmed();
    const double bytes = std::ceil(parseQuantity(size.toStdString()));
    if (!form.match(size).hasMatch() || bytes <= 0 || bytes > parseQuantity("8Pi"))
        throw Error(
            Text::tr("\"%1\" is not a size. Write it as Kubernetes does, such as 500Mi, 200Gi or 2Ti.").with(size));
    return bytes;
}

QString quantityOf(double bytes) {
    const qint64 whole = std::llround(std::clamp(bytes, 0.0, 9e18));
    QString shortest = QString::number(whole);
    for (const char* unit : {"Ki", "Mi", "Gi", "Ti", "Pi", "k", "M", "G", "T", "P"}) {
        const qint64 factor = std::llround(parseQuantity(std::string("1") + unit));
        if (const QString written = QString::number(whole / factor) + unit;
            whole % factor == 0 && written.size() <= shortest.size())
            shortest = written;
    }
    return shortest;
}

double parseQuantity(std::string_view written) {
    constexpr std::string_view binary = "KMGTPE";
    constexpr std::string_view decimal = "num kMGTPE";
    constexpr std::array thousands{1e-9, 1e-6, 1e-3, 1.0, 1e3, 1e6, 1e9, 1e12, 1e15, 1e18};
    double factor = 1;
    if (written.size() > 2 && written.ends_with('i')) {
        factor = std::ldexp(1.0, 10 * static_cast<int>(binary.find(written[written.size() - 2]) + 1));
        written.remove_suffix(2);
    } else if (const size_t power = written.empty() ? std::string_view::npos : decimal.find(written.back());
               power != std::string_view::npos) {
        factor = thousands.at(power);
        written.remove_suffix(1);
    }
    return factor * QByteArray::fromRawData(written.data(), static_cast<qsizetype>(written.size())).toDouble();
}

QString amountInWords(const QString& resource, double amount) {
    const bool isBytes = resource.contains("memory") || resource.endsWith("storage") || resource.contains("hugepages-");
    return isBytes ? sizeInWords(amount) : QString::number(amount);
}

} // namespace unknot
