#pragma once

#include <QJsonValue>

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <string_view>

namespace unknot {

// A struct that is read from the API lists its members once, in `static void fields(auto& field)`:
//
//     field("spec.nodeName", &Pod::nodeName);
//
// That list drives reading, writing, equality, and what a stored file says that it holds. The member's type decides how
// the value is read, unless one of the forms below follows as a third argument.

class JsonView;

/// Keys joined by dots. A remark in brackets tells apart two members that are read from one place.
/// Stored files list these names, so a field that comes to hold more needs a new one.
class FieldPath {
public:
    consteval FieldPath(const char* name) : m_name(name) {
        for (std::string_view rest = m_name.substr(0, m_name.find('[')); !rest.empty(); ++m_depth) {
            m_keys.at(m_depth) = rest.substr(0, rest.find('.'));
            rest.remove_prefix(std::min(rest.size(), m_keys.at(m_depth).size() + 1));
        }
    }

    [[nodiscard]] QString name() const { return QString::fromLatin1(m_name.data(), qsizetype(m_name.size())); }
    [[nodiscard]] std::span<const std::string_view> keys() const { return {m_keys.data(), m_depth}; }

private:
    std::string_view m_name;
    std::array<std::string_view, 6> m_keys;
    size_t m_depth = 0;
};

/// A string that no other object repeats, and so is not worth sharing.
struct Unique {};

/// A flag that the API spells as one of two words.
struct Either {
    const char* ifTrue;
    const char* ifFalse;
};

/// A value with a shape of its own. What several members write to one place is merged.
template <class T>
struct Converted {
    T (*read)(const JsonView&);
    QJsonValue (*write)(const T&);
};
template <class T>
Converted(T (*)(const JsonView&), QJsonValue (*)(const T&)) -> Converted<T>;

/// Worked out from the whole object, of which too little is kept to do that again. Files hold it as "unknot/<name>".
template <class T>
struct Derived {
    T (*read)(const JsonView&);
};
template <class T>
Derived(T (*)(const JsonView&)) -> Derived<T>;

/// For a field that is added to a kind which released files already hold. In those it is unknown, not empty.
template <class T>
class MaybeUnknown {
public:
    MaybeUnknown() = default;
    MaybeUnknown(T value) : m_value(std::move(value)) {}

    /// Null if unknown.
    [[nodiscard]] const T* known() const { return m_value ? &*m_value : nullptr; }
    [[nodiscard]] T valueOr(T ifUnknown) const { return m_value.value_or(std::move(ifUnknown)); }
    bool operator==(const MaybeUnknown&) const = default;

private:
    std::optional<T> m_value;
};

template <class T>
constexpr bool isMaybeUnknown = false;
template <class T>
constexpr bool isMaybeUnknown<MaybeUnknown<T>> = true;

template <class T>
concept HasFields = requires(void (&visitor)(...)) { T::fields(visitor); };

} // namespace unknot
