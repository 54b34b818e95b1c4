#include "http_server.hpp"

#include "exchange.hpp"

#include <poll.h>

#include <algorithm>
#include <future>
#include <list>
#include <thread>

namespace cubist::server {
namespace {

/// How often an idle server looks at its stop flag, which a signal handler sets.
constexpr std::chrono::milliseconds idle_interval(50);
/// How long a full server waits for a connection to end before it tries to drop another.
constexpr std::chrono::milliseconds full_interval(5);

/// The open connections, oldest first, each with its thread.
class Clients {
public:
    Clients() = default;
    /// Waits for every thread.
    ~Clients() {
        for (const Client& client : clients_) {
            client.connection.stop_receiving();
        }
    }
    Clients(const Clients&) = delete;
    Clients& operator=(const Clients&) = delete;

    std::size_t count() const { return clients_.size(); }

    void add(Socket socket, std::chrono::milliseconds silence,
             const std::function<void(Connection&)>& serve) {
        Client& client = clients_.emplace_back(std::move(socket), silence);
        try {
            client.work = std::async(std::launch::async, serve, std::ref(client.connection));
        } catch (const std::system_error&) {
            clients_.pop_back(); // The system has no more threads.
            make_room();
        }
    }

    void close_finished() {
        clients_.remove_if([](const Client& client) {
            return client.work.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
        });
    }

    /// The newer half is spared, since a request may come a moment after its connection. If the
    /// older half are all being answered, most will soon end by themselves.
    void make_room() {
        const auto middle = std::next(clients_.begin(), count() / 2);
        const auto slow = std::find_if(clients_.begin(), middle, [](const Client& client) {
            return client.connection.is_waiting_for_client();
        });
        if (slow == middle) {
            std::this_thread::sleep_for(full_interval);
        } else {
            slow->connection.drop();
            slow->work.wait_for(full_interval);
        }
    }

private:
    struct Client {
        Client(Socket socket, std::chrono::milliseconds silence)
            : connection(std::move(socket), silence) {}

        Connection connection;
        /// Its destructor waits for the thread, so it comes after what the thread uses.
        std::future<void> work;
    };

    std::list<Client> clients_;
};

} // namespace

void HttpServer::run(const Guards& guards, const Routes& routes,
                     const std::atomic<bool>& stop) const {
    const auto serve = [&](Connection& connection) {
        answer_client(connection, limits_, guards, routes);
    };
    Clients clients;
    while (!stop) {
        const bool has_newcomer = listener_.await(POLLIN, Connection::Clock::now() + idle_interval);
        clients.close_finished();
        if (!has_newcomer) {
            continue;
        }
        if (clients.count() < limits_.connections) {
            if (Socket socket = listener_.accept(); socket.is_open()) {
                clients.add(std::move(socket), limits_.silence, serve);
                continue;
            }
        }
        // The server is full, or the system has no more descriptors for it.
        clients.make_room();
    }
}

} // namespace cubist::server
