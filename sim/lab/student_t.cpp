// In a file of its own, since Boost.Math is slow to compile.
#include <boost/math/distributions/students_t.hpp>

#include "lab/statistics.hpp"

namespace micromouse {

double student_t(std::int64_t degrees_of_freedom) {
    // Boost would work in long double, which differs from one system to another.
    using InDoubles = boost::math::policies::policy<boost::math::policies::promote_double<false>>;
    const boost::math::students_t_distribution<double, InDoubles> distribution(
        static_cast<double>(degrees_of_freedom));
    return quantile(distribution, 0.975);
}

}  // namespace micromouse
