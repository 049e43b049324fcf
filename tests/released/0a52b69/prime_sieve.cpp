// The primes below 400,000 by the sieve of Eratosthenes, as a constant of one bit for each number.
#include <aoc21/split.hpp>

#include <cstdint>

namespace {

class sieve {
public:
    static constexpr unsigned end = 400'000;

    /// Strikes out one multiple, or goes on to the next prime.
    constexpr bool step() {
        if (multiple_ < end) {
            composite_[multiple_ / 64] |= std::uint64_t{1} << multiple_ % 64;
            multiple_ += 2 * prime_;
            return true;
        }
        do {
            prime_ += 2;
        } while (!is_prime(prime_));
        multiple_ = prime_ * prime_;
        return multiple_ < end;
    }

    [[nodiscard]] constexpr bool is_prime(unsigned number) const {
        return number % 2 == 0 ? number == 2
                               : number != 1 && (composite_[number / 64] >> number % 64 & 1U) == 0;
    }

private:
    std::uint64_t composite_[end / 64 + 1]{}; // bits, since each link keeps a copy
    unsigned prime_ = 3;
    unsigned multiple_ = 9;
};

constexpr const sieve& primes = aoc21::finished<sieve>;

static_assert(primes.is_prime(399'989) && !primes.is_prime(631 * 631));

} // namespace

int main() {
    unsigned count = 0;
    for (unsigned number = 0; number < sieve::end; ++number) {
        count += primes.is_prime(number) ? 1U : 0U;
    }
    return count == 33'860 ? 0 : 1;
}
