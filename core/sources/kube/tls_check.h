#pragma once

#include "core/sources/kube/cluster.h"

#include <QNetworkAccessManager>

namespace unknot {

/// Makes Qt judge the server's certificate as kubectl does. Why it was refused ends up in `trouble`, which must outlive
/// the manager.
void checkCertificatesLikeKubectl(QNetworkAccessManager& network, const Cluster& cluster, QString& trouble);

} // namespace unknot
