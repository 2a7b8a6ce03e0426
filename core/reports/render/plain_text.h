#pragma once

#include "core/reports/records/results.h"
#include "core/reports/render/text_page.h"
#include "core/rules/consequences/impact.h"
#include "core/rules/waits/diagnosis.h"
#include "core/views/findings/scan.h"
#include "core/views/findings/threshold.h"
#include "core/views/findings/why.h"

namespace unknot {

// For people: a terminal, or an incident channel.
QString toPlainText(const Scan& scan, Ink ink = Ink::Plain, const QStringList& source = {});
QString toPlainText(const Diagnosis& diagnosis, const std::vector<Offer>& offers, Ink ink = Ink::Plain,
                    const QStringList& source = {});
QString toPlainText(const Why& answer, Ink ink = Ink::Plain, const QStringList& source = {});
QString toPlainText(const Impact& impact, const std::optional<Offer>& retaining, Ink ink = Ink::Plain,
                    const QStringList& source = {});
QString toPlainText(const Topic& topic, Ink ink = Ink::Plain);
QString toPlainText(const Preview& preview, Ink ink = Ink::Plain, const QStringList& source = {});
QString toPlainText(const ApplyResult& result, Ink ink = Ink::Plain);
QString toPlainText(const ThresholdResult& result, Ink ink = Ink::Plain);
/// Over one cluster's part of a scan of several.
QString headingOf(const QString& context, Ink ink);

} // namespace unknot
