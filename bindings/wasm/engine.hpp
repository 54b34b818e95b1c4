#pragma once

#include "cubist/request/solvers.hpp"
#include "kept_tables.hpp"

namespace cubist::wasm {

/// What JavaScript keeps between calls: tables, and the solvers that share them.
class Engine {
public:
    KeptTables& tables() { return tables_; }
    /// Work in it throws `MissingTable` until it has its tables.
    request::Context context() { return {solvers_, tables_}; }

private:
    KeptTables tables_;
    request::Solvers solvers_;
};

} // namespace cubist::wasm
