#pragma once

#include "ui/common/banner.h"
#include "ui/session/source.h"

#include <QCheckBox>

namespace unknot {

/// A source's rule options and its context's settings. Every change takes effect at once.
class OptionsPanel : public QWidget {
public:
    explicit OptionsPanel(Source* source);

private:
    void commitRules();
    void showSettings();
    void commitSetting(const std::function<void(ContextSettings&)>& change);

    Source* m_source;
    QLineEdit* m_selector = makeField("selector", Text::tr("All pods"));
    QLineEdit* m_timeout = makeField("unbindAfter", Text::tr("Report as stuck after"));
    QLineEdit* m_override = makeField("overrideReason", Text::tr("How you know that the nodes are lost"));
    QLineEdit* m_namespaces = makeField("namespaces", Text::tr("All namespaces"));
    QLineEdit* m_prometheus = makeField("prometheus", Text::tr("Prometheus, as namespace/service:port"));
    QLineEdit* m_moverImage = makeField("moverImage", Text::tr("The image that copies disks"));
    QCheckBox* m_extended;
    QCheckBox* m_exemption;
    QCheckBox* m_rebinding;
    QCheckBox* m_probes;
    QCheckBox* m_production;
    QCheckBox* m_secondSigner;
    QCheckBox* m_readOnly;
    Banner* m_problem = new Banner("optionsProblem");
};

} // namespace unknot
