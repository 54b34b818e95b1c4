#include <cubist/media/image_file.hpp>
#include <cubist/render/svg.hpp>
#include <cubist/vision/net.hpp>

#include <fstream>
#include <iostream>

int main(int argc, char** argv) {
    if (argc != 3) {
        std::cerr << "usage: example_scan NET.png OUT.svg\n";
        return 2;
    }
    try {
        const cubist::vision::Image image = cubist::media::read_image(argv[1]);
        const cubist::Facelets cube = cubist::vision::scan_net(image).scan.result();
        std::cout << cube.str() << '\n';
        std::ofstream(argv[2]) << cubist::render::net_svg(cube);
    } catch (const cubist::Error& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
