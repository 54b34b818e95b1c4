#include "cubist/vision/other_faces.hpp"

namespace cubist::vision {
namespace {

/// Copies of a photo share their other faces, so a change is made to new ones.
OtherFaces& unshared_faces(Photo& photo) {
    const auto faces = std::make_shared<OtherFaces>(other_faces_of(photo));
    photo.other_faces = faces;
    return *faces;
}

} // namespace

const OtherFaces& other_faces_of(const Photo& photo) {
    static const OtherFaces none;
    return photo.other_faces ? *photo.other_faces : none;
}

void set_face(Photo& photo, int size, std::optional<FoundFace> face) {
    if (size >= smallest_big_size) {
        unshared_faces(photo).big.at(size - smallest_big_size) = std::move(face);
    } else {
        (size == 3 ? photo.as_3x3 : photo.as_2x2) = std::move(face);
    }
}

void set_corner(Photo& photo, std::vector<FoundFace> faces) {
    unshared_faces(photo).corner = std::move(faces);
}

} // namespace cubist::vision
