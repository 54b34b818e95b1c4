#pragma once

#include <GLES3/gl3.h>

#include <cstddef>
#include <initializer_list>
#include <string_view>
#include <vector>

namespace cubist::render {

/// A field of a vertex: so many floats, or four bytes of colour.
struct Attribute {
    static constexpr int colour = 0;

    int floats = colour;
    std::size_t offset = 0;
};

/// A shader program, with the buffers that feed it.
class Pass {
public:
    /// The sources lack their first line, "#version 300 es". Throws `DeviceError`.
    Pass(std::string_view vertex_shader, std::string_view fragment_shader);
    ~Pass();
    Pass(const Pass&) = delete;
    Pass& operator=(const Pass&) = delete;

    /// Attributes take the next locations, from 0. `divisor` is 1 for an entry for each instance.
    GLuint add_vertices(std::size_t stride, std::initializer_list<Attribute> attributes,
                        GLuint divisor = 0);
    GLuint add_indices();

    void use() const;
    GLint uniform(const char* name) const { return glGetUniformLocation(program_, name); }

    /// The pass must be in use.
    template <class Items>
    static void fill(GLuint buffer, const Items& items, GLenum target = GL_ARRAY_BUFFER) {
        const auto bytes = static_cast<GLsizeiptr>(items.size() * sizeof(*items.begin()));
        glBindBuffer(target, buffer);
        glBufferData(target, bytes, &*items.begin(), GL_DYNAMIC_DRAW);
    }

private:
    GLuint add_buffer(GLenum target);

    GLuint program_;
    GLuint vertex_array_ = 0;
    GLuint locations_ = 0;
    std::vector<GLuint> buffers_;
};

/// A texture of one byte a texel, smoothly sampled.
class Texture {
public:
    Texture(int width, int height, const unsigned char* texels);
    ~Texture() { glDeleteTextures(1, &name_); }
    Texture(const Texture&) = delete;
    Texture& operator=(const Texture&) = delete;

    void bind() const { glBindTexture(GL_TEXTURE_2D, name_); }

private:
    GLuint name_ = 0;
};

/// OpenGL takes offsets into buffers as pointers.
const void* as_pointer(std::size_t offset);

} // namespace cubist::render
