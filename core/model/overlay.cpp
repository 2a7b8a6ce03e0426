#include "core/model/overlay.h"

#include "core/model/enums.h"

namespace unknot {

Answer Overlay::ask(const Question& question) const {
    if (m_isWithheld && m_isWithheld(question))
        return {.gap = Gap{Gap::Reason::NotCollected, {}}};
    return std::visit(Visitor{[&](const GetObject& get) {
                                  const auto found = m_changed.find(get.resource.id(get.ns, get.name));
                                  if (found == m_changed.end())
                                      return m_base->ask(question);
                                  return found->second ? Answer{{found->second.get()}} : Answer();
                              },
                              [&](const ListObjects& list) { return changed(m_base->ask(question), list); },
                              [&](const GetSurroundings&) { return changed(m_base->ask(question)); },
                              [&](const auto& /*ofALiveCluster*/) { return m_base->ask(question); }},
                      question);
}

Answer Overlay::changed(Answer answer, const ListObjects& list) const {
    if (m_changed.empty())
        return answer;
    std::erase_if(answer.objects, [&](const Object* object) { return m_changed.contains(object->id); });
    for (const auto& [id, object] : m_changed)
        if (object && id.kind == list.resource.kind && list.query.matches(*object))
            answer.objects.push_back(object.get());
    std::ranges::sort(answer.objects, std::less{}, &Object::id);
    return answer;
}

Answer Overlay::changed(Answer answer) const {
    if (answer.surroundings == nullptr || m_changed.empty())
        return answer;
    std::map<Kind, Store> stores = answer.surroundings->stores();
    for (auto& [kind, store] : stores)
        std::erase_if(store.objects, [&](const ObjectPtr& object) { return m_changed.contains(object->id); });
    for (const auto& [id, object] : m_changed)
        if (object)
            stores[id.kind].objects.push_back(object);
    answer.surroundings =
        &m_surroundings.emplace_back(std::move(stores), answer.surroundings->now(), answer.surroundings->kinds());
    return answer;
}

} // namespace unknot
