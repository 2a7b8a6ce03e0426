#include "core/model/quantity.h"

#include <QByteArray>
#include <QLocale>

#include <algorithm>
#include <array>
#include <cmath>

namespace unknot {

QString sizeInWords(double bytes) {
    return QLocale::c().formattedDataSize(std::llround(std::clamp(bytes, 0.0, 9e18)), 1).replace(".0 ", " ");
}

double parseQuantity(std::string_view written) {
    constexpr std::string_view binary = "KMGTPE";
    constexpr std::string_view decimal = "num kMGTPE";
    double factor = 1;
    if (written.size() > 2 && written.ends_with('i')) {
        factor = std::pow(1024, binary.find(written[written.size() - 2]) + 1);
        written.remove_suffix(2);
    } else if (const size_t power = written.empty() ? std::string_view::npos : decimal.find(written.back());
               power != std::string_view::npos) {
        factor = std::pow(1000, static_cast<int>(power) - 3);
        written.remove_suffix(1);
    }
    return factor * QByteArray::fromRawData(written.data(), static_cast<qsizetype>(written.size())).toDouble();
}

} // namespace unknot
