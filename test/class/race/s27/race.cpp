#include <algorithm>
#include <chrono>
#include <iostream>
#include <random>
#include <string>
#include <thread>

int main() {
  std::mt19937 gen(std::random_device{}());
  std::uniform_int_distribution<int> pick(0, 9);
  const int tm[] = {3, 3, 3, 3, 3, -6, -6, 1, 1, 1}, hm[] = {0, 0, 9, 9, -12, 1, 1, 1, -2, -2};
  int t = 1, h = 1;
  while (t < 70 && h < 70) {
    t = std::min(70, std::max(1, t + tm[pick(gen)]));
    h = std::min(70, std::max(1, h + hm[pick(gen)]));
    std::string top(70, '.'), bottom(70, '.');
    top[t - 1] = 'T';
    bottom[h - 1] = 'H';
    std::cout << "Tortoise [" << top << "]\nHare     [" << bottom << "]\n\n";
    std::this_thread::sleep_for(std::chrono::seconds(1));
  }
  std::cout << (t == h ? "Tie!" : t > h ? "Tortoise wins!" : "Hare wins!") << "\n";
}
